package io.github.psionics.engine;

import io.github.psionics.Action;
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
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of one rule: its choices, rulings, reports and verdict. Each subclass is another way of getting dice. */
abstract class Board<S extends Sheet<S>> extends Seating<S> implements Ending<S> {

    final SceneState<S> start;
    final Action<S> action;
    /** Null when every choice takes its default. */
    final @Nullable Players<S> players;
    /** Null unless the run is being explained, so that plain play builds no text. */
    final @Nullable Journal journal;

    private @Nullable Report reports;
    private @Nullable Verdict verdict;

    Board(SceneState<S> start, Action<S> action, @Nullable Players<S> players, @Nullable Journal journal) {
        super(start);
        this.journal = journal;
        this.start = start;

        this.action = action;
        this.players = players;
    }

    @Override
    final Board<S> board() {
        return this;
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
        return confinedTo == FREE ? scene() : base().withSeats(seat.alone());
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
        return base().rulebook();
    }

    @Override
    public final boolean inCombat() {
        return base().inCombat();
    }

    @Override
    public final <E> E ruling(Ruling<E> ruling) {
        E value = base().rulings().get(ruling);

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
