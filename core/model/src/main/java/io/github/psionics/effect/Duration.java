package io.github.psionics.effect;

import io.github.psionics.BadInputException;
import java.util.function.Function;

/** What is left of an effect's time. It is never a timestamp: the clock is the host's. */
public sealed interface Duration {
    /** Returns a duration that is over after exactly this many seconds. */
    static Duration seconds(long seconds) {
        return new Seconds(seconds);
    }

    /** Returns a duration that ends when this creature's next turn starts. */
    static Duration untilTurnStarts(String who) {
        return new TurnStarts(who, 1);
    }

    /** Returns a duration that ends when {@code turns} of this creature's turns have ended, a running one included. */
    static Duration untilTurnEnds(String who, int turns) {
        return new TurnEnds(who, turns);
    }

    /** Returns a duration that ends with the combat, or with the scene. */
    static Duration untilCombatEnds() {
        return UntilEvent.COMBAT_ENDS;
    }

    /** Returns a duration that ends with the scene. */
    static Duration untilSceneEnds() {
        return UntilEvent.SCENE_ENDS;
    }

    /** Returns a duration that only a rule ends, by using the effect up. */
    static Duration untilUsed() {
        return new UntilUsed();
    }

    /** Returns a duration that lasts while someone keeps it up. */
    static Duration maintained() {
        return new Maintained();
    }

    /** Applies the function for this kind of duration. */
    default <R> R fold(
            Function<Seconds, R> seconds,
            Function<TurnStarts, R> turnStarts,
            Function<TurnEnds, R> turnEnds,
            Function<UntilEvent, R> untilEvent,
            Function<UntilUsed, R> untilUsed,
            Function<Maintained, R> maintained) {
        if (this instanceof Seconds duration) {
            return seconds.apply(duration);
        } else if (this instanceof TurnStarts duration) {
            return turnStarts.apply(duration);
        } else if (this instanceof TurnEnds duration) {
            return turnEnds.apply(duration);
        } else if (this instanceof UntilEvent duration) {
            return untilEvent.apply(duration);
        } else if (this instanceof UntilUsed duration) {
            return untilUsed.apply(duration);
        }
        return maintained.apply((Maintained) this);
    }

    private static void requirePositive(long left, String name) {
        if (left < 1) {
            throw new BadInputException(name + " of a duration must be 1 or more, not " + left);
        }
    }

    /**
     * Clock time.
     *
     * @param left the seconds that remain
     */
    record Seconds(long left) implements Duration {
        /** Checks that some time is left. */
        public Seconds {
            requirePositive(left, "seconds");
        }
    }

    /**
     * Until a creature's turn starts.
     *
     * @param who whose turn
     * @param left how many starts remain
     */
    record TurnStarts(String who, int left) implements Duration {
        /** Checks that a turn is left. */
        public TurnStarts {
            requirePositive(left, "turns");
        }
    }

    /**
     * Until a creature's turn ends.
     *
     * @param who whose turn
     * @param left how many ends remain
     */
    record TurnEnds(String who, int left) implements Duration {
        /** Checks that a turn is left. */
        public TurnEnds {
            requirePositive(left, "turns");
        }
    }

    /**
     * Until a named event.
     *
     * @param event the host's step that ends it, or an event that a rule announces
     */
    record UntilEvent(String event) implements Duration {
        /** Until the host ends the combat. */
        public static final UntilEvent COMBAT_ENDS = new UntilEvent("end-combat");
        /** Until the host ends the scene. */
        public static final UntilEvent SCENE_ENDS = new UntilEvent("end-scene");
    }

    /** Until a rule uses it up. */
    record UntilUsed() implements Duration {}

    /** While it is kept up. */
    record Maintained() implements Duration {}
}
