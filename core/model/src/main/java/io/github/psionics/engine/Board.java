package io.github.psionics.engine;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Ending;
import io.github.psionics.play.Request;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of one rule: the working sheets and reports. Each subclass is another way of getting dice. */
abstract class Board<S extends Sheet<S>> implements Table<S>, Ending<S> {
    static final int FREE = -1;
    static final int NO_ONE = -2;
    private static final int MOST_SEATS_SEARCHED = 4;

    final SceneState<S> start;
    final Action<S> action;
    /** Null when every choice takes its default. */
    final @Nullable Players<S> players;
    /** Null unless the run is being explained, so that plain play builds no text. */
    final @Nullable Journal journal;
    /** The place of the only creature whose sheet may be touched now, or one of the constants. */
    int confinedTo = FREE;

    private SceneState<S> base;
    private @Nullable Seat<S> seats;
    private Object @Nullable [] seatsByPlace;
    private @Nullable Report reports;
    private @Nullable Verdict verdict;
    private @Nullable Party<S> party;

    private record Party<S extends Sheet<S>>(List<String> names, List<Seat<S>> members) {}

    Board(SceneState<S> start, Action<S> action, @Nullable Players<S> players, @Nullable Journal journal) {
        this.journal = journal;
        this.start = start;
        this.base = start;
        this.action = action;
        this.players = players;
    }

    abstract Roll check(String who, Check check, Clause purpose);

    abstract int roll(String who, Dice dice, Clause purpose);

    int roll(String who, Dice dice, Clause purpose, IntUnaryOperator worth) {
        return worth.applyAsInt(roll(who, dice, purpose));
    }

    abstract int rollUntil(String who, int sides, IntPredicate acceptable, Clause purpose);

    final void run() {
        run(action.type().rule());
    }

    final void run(Rule<S> rule) {
        Verdict verdict = rule.resolve(this, action);
        this.verdict = verdict;
        if (verdict instanceof Refusal) {
            rebase(start);
            reports = null;
        } else if (verdict == Outcome.REFUSED) {
            throw new IllegalStateException(
                    "the rule of " + action.type().id() + " must refuse with a Refusal, which says why");
        }
    }

    final Verdict verdict() {
        return Objects.requireNonNull(verdict, "the rule has not returned");
    }

    final @Nullable Report reports() {
        return reports;
    }

    /** Returns the verdict with nothing left to work out. */
    final Verdict settledVerdict() {
        Verdict given = verdict();
        return given instanceof Outcome || given instanceof Refusal ? given : given.outcome();
    }

    /** Returns the size of the scene if the rule looked at many of its creatures; otherwise 0. */
    final int seatCount() {
        return seatsByPlace == null ? 0 : seatsByPlace.length;
    }

    final @Nullable Seat<S> seats() {
        return seats;
    }

    /** Returns the scene as the rule has left it so far. */
    final SceneState<S> scene() {
        return base.withSeats(seats);
    }

    /** Carries on from another scene. Creatures fetched earlier are no longer part of the table. */
    final void rebase(SceneState<S> scene) {
        base = scene;
        seats = null;
        seatsByPlace = null;
        party = null;
    }

    final SceneState<S> base() {
        return base;
    }

    final Seat<S> seat(int place) {
        Seat<S> latest = seats;
        // Most rules look at two creatures, and need no search.
        if (latest == null || (latest.next == null && latest.place != place)) {
            return newSeat(place);
        }
        return latest.place == place ? latest : search(place);
    }

    private Seat<S> search(int place) {
        if (seatsByPlace == null) {
            int searched = 0;
            for (Seat<S> seat = seats; seat != null; seat = seat.next, searched++) {
                if (seat.place == place) {
                    return seat;
                }
            }
            if (searched < MOST_SEATS_SEARCHED) {
                return newSeat(place);
            }
            seatsByPlace = new Object[base.size()];
            for (Seat<S> seat = seats; seat != null; seat = seat.next) {
                seatsByPlace[seat.place] = seat;
            }
        }
        if (seatsByPlace[place] == null) {
            seatsByPlace[place] = newSeat(place);
        }
        @SuppressWarnings("unchecked") // It holds only this board's seats.
        Seat<S> seat = (Seat<S>) seatsByPlace[place];
        return seat;
    }

    private Seat<S> newSeat(int place) {
        // Here and on the rest of the hot path, arguments are worked out before `new`, which lets the JIT fill the
        // object without the collector's write barriers.
        String name = base.roster().nameAt(place);
        S sheet = base.sheetAt(place);
        Seat<S> seat = new Seat<>(this, place, name, sheet, seats);
        seats = seat;
        return seat;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A rule that checks its targets first then asks for the very same list.
    public final List<Seat<S>> creatures(List<String> given) {
        requireFree("start on many creatures");
        if (party != null && party.names == given) {
            return party.members;
        }
        List<String> names = List.copyOf(given);
        List<Seat<S>> members = new ArrayList<>(names.size());
        BitSet seen = new BitSet(base.size());
        for (String name : names) {
            Seat<S> seat = creature(name);
            if (seen.get(seat.place)) {
                throw new BadInputException("the target " + Names.quote(name) + " is listed twice");
            }
            seen.set(seat.place);
            members.add(seat);
        }
        party = new Party<>(names, Collections.unmodifiableList(members));
        return party.members;
    }

    /** Runs a body that may touch the sheet of one place only, which is what makes creatures independent. */
    final <A, T> T confined(int place, Function<A, T> body, A argument) {
        int before = confinedTo;
        confinedTo = place;
        T value = body.apply(argument);
        confinedTo = before;
        return value;
    }

    final void visit(Seat<S> seat, Consumer<Creature<S>> body) {
        if (seat.sheet != null) {
            confinedTo = seat.place;
            body.accept(seat);
            confinedTo = FREE;
        }
    }

    final void requireFree(String deed) {
        if (confinedTo != FREE) {
            throw new IllegalStateException("the rule of " + action.type().id() + " may not " + deed
                    + " inside each, everyone or repeat, where creatures must be independent");
        }
    }

    void repeat(Seat<S> seat, long times, Predicate<Creature<S>> body) {
        long done = 0;
        while (done < times && confined(seat.place, body::test, seat)) {
            done++;
        }
    }

    /** Returns the index of the option that the player takes. */
    int choose(Seat<S> seat, Choice choice, List<?> options, int fallback, Object[] arguments) {
        if (players == null) {
            return fallback;
        }
        Request.ForChoice question = question(seat, choice, options, fallback, arguments);
        return players.answer(() -> sceneFor(seat), question).getOrElse(fallback);
    }

    final Request.ForChoice question(Seat<S> seat, Choice choice, List<?> options, int fallback, Object[] arguments) {
        List<String> names = options.stream().map(Names::of).toList();
        return new Request.ForChoice(
                seat.name(), choice.id(), seat.message(choice.prompt(), arguments), names, names.get(fallback));
    }

    /** One of many targets must not see how the others fared, or they would not be independent. */
    final Scene<S> sceneFor(Seat<S> seat) {
        return confinedTo == FREE ? scene() : base.withSeats(seat.alone());
    }

    final boolean isPressed(Choice choice) {
        return action.isFacing(choice.reaction());
    }

    @Override
    public final boolean mayAsk() {
        return players != null;
    }

    @Override
    public final boolean mayAccept(Choice choice) {
        return mayAsk() || isPressed(choice);
    }

    @Override
    public final Rulebook<S> rulebook() {
        return base.rulebook();
    }

    @Override
    public final boolean inCombat() {
        return base.inCombat();
    }

    @Override
    public final <E> E ruling(Ruling<E> ruling) {
        E value = base.rulings().get(ruling);

        if (journal != null) {
            journal.consulted(ruling, value);
        }
        return value;
    }

    @Override
    public final Seat<S> actor() {
        return creature(action.actor());
    }

    @Override
    public final Seat<S> target() {
        return creature(action.get(Param.TARGET));
    }

    @Override
    public final Seat<S> creature(String name) {
        return seat(base.roster().placeOf(name));
    }

    @Override
    public final boolean has(String name) {
        return base.has(name);
    }

    @Override
    public final void report(Quantity quantity, long value) {
        requireFree("report");
        reports = new Report(quantity, value, null, reports);
    }

    @Override
    public void report(Quantity quantity, Tally value) {
        report(quantity, value.get());
    }

    final void reportLater(Quantity quantity, Tally value) {
        requireFree("report");
        reports = new Report(quantity, 0, value, reports);
    }

    @Override
    public <T> Each<S, T> each(List<String> names, Function<Creature<S>, T> body) {
        return new Group<>(this, creatures(names), body);
    }

    @Override
    public final void everyone(Consumer<Creature<S>> body) {
        requireFree("start on many creatures");
        for (int place = 0; place < base.size(); place++) {
            visit(seat(place), body);
        }
    }

    /** Runs a body on those who bore some effect when the rule began, passing over the rest of a large scene at little cost. */
    final void everyoneAffected(Consumer<Creature<S>> body) {
        for (int place = 0; place < base.size(); place++) {
            S sheet = base.sheetAt(place);
            if (sheet != null && !sheet.effects().isEmpty()) {
                visit(seat(place), body);
            }
        }
    }

    @Override
    public final void announce(Duration.UntilEvent event) {
        everyone(creature -> Countdown.event(creature, event.event()));
    }

    @Override
    public final S sheet(String name) {
        return creature(name).sheet();
    }

    @Override
    public final boolean played() {
        return true;
    }

    @Override
    public final Outcome outcome() {
        return verdict().outcome();
    }

    @Override
    public final long get(Quantity quantity) {
        return Report.find(reports, quantity);
    }
}
