package io.github.psionics.engine;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.field.Names;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The working sheets of one run: a seat for each creature that the rule has looked at, over the scene beneath. */
abstract class Seating<S extends Sheet<S>> implements Table<S> {
    static final int FREE = -1;
    static final int NO_ONE = -2;
    private static final int MOST_SEATS_SEARCHED = 4;

    /** The place of the only creature whose sheet may be touched now, or one of the constants. */
    int confinedTo = FREE;

    private SceneState<S> base;
    private @Nullable Seat<S> seats;
    private Object @Nullable [] seatsByPlace;
    private @Nullable Party<S> party;

    private record Party<S extends Sheet<S>>(List<String> names, List<Seat<S>> members) {}

    Seating(SceneState<S> start) {
        this.base = start;
    }

    abstract Board<S> board();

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
        Seat<S> seat = new Seat<>(board(), place, name, sheet, seats);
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

    @Override
    public final Seat<S> creature(String name) {
        return seat(base.roster().placeOf(name));
    }

    @Override
    public final boolean has(String name) {
        return base.has(name);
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
            throw new IllegalStateException(
                    "the rule of " + board().action.type().id() + " may not " + deed
                            + " inside each, everyone or repeat, where creatures must be independent");
        }
    }

    @Override
    public final void everyone(Consumer<Creature<S>> body) {
        requireFree("start on many creatures");
        for (int place = 0; place < base.size(); place++) {
            visit(seat(place), body);
        }
    }

    /** Runs a body on those who, when the rule began, could have borne an effect that waits on this creature's turns. */
    final void everyoneWaitingOn(String name, Consumer<Creature<S>> body) {
        if (!base.mayHaveWatchers()) {
            if (has(name)) {
                visit(creature(name), body);
            }
            return;
        }
        for (int place = 0; place < base.size(); place++) {
            S sheet = base.sheetAt(place);
            if (sheet != null && !sheet.effects().isEmpty()) {
                visit(seat(place), body);
            }
        }
    }
}
