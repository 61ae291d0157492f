package io.github.psionics.effect;

import io.github.psionics.BadInputException;
import io.github.psionics.ValueStyle;
import org.immutables.value.Value;

/**
 * What is left of an effect's time. It is never a timestamp, because the clock is the host's.
 *
 * <p>A duration that waits on N turns is also over once N + 1 rounds have passed on the clock, when the combat or the
 * scene ends, and when the creature whose turns it counts is gone.
 */
public sealed interface Duration {
    /** In place of a name, the creature that bears the effect, whatever it is called. */
    String BEARER = "";

    /** Returns a duration that is over after exactly this many seconds. */
    static Duration seconds(long seconds) {
        return new Seconds(seconds);
    }

    /** Returns a duration that ends when this creature's next turn starts. */
    static Duration untilTurnStarts(String who) {
        return TurnBound.of(TurnBound.Ends.WHEN_TURN_STARTS, who, 1, false, 0);
    }

    /** Returns a duration that ends when {@code turns} of this creature's turns have ended, a running one included. */
    static Duration untilTurnEnds(String who, int turns) {
        return TurnBound.of(TurnBound.Ends.WHEN_TURN_ENDS, who, turns, false, 0);
    }

    /** Returns a duration that ends with the last of this creature's next turns. A running turn is not one of them. */
    static Duration untilNextTurnEnds(String who, int turns) {
        return TurnBound.of(TurnBound.Ends.WHEN_TURN_ENDS, who, turns, true, 0);
    }

    /** Returns a duration that ends with the combat, or with the scene. */
    static Duration untilCombatEnds() {
        return UntilEvent.COMBAT_ENDS;
    }

    static Duration untilSceneEnds() {
        return UntilEvent.SCENE_ENDS;
    }

    /** Returns a duration that only a rule ends, by using the effect up. */
    static Duration untilUsed() {
        return new UntilUsed();
    }

    /** Returns a duration that needs no step to keep it up, and ends when its bearer is down. */
    static Duration maintained() {
        return new Maintained();
    }

    /**
     * Returns a duration that its bearer must renew each round. It lapses when more than a round passes, when a later
     * turn of the bearer's ends, when the bearer cannot concentrate, and when the combat ends.
     */
    static Duration keptUpEachRound() {
        return TurnBound.of(TurnBound.Ends.UNLESS_KEPT_UP, BEARER, 1, true, 0);
    }

    /** Tells whether this is sure to last at least as long as another. */
    default boolean covers(Duration other) {
        return equals(other);
    }

    private static void requirePositive(long left, String name) {
        if (left < 1) {
            throw new BadInputException(name + " of a duration must be 1 or more, not " + left);
        }
    }

    /** Until this many more seconds have passed on the clock. */
    record Seconds(long left) implements Duration {
        public Seconds {
            requirePositive(left, "seconds");
        }

        @Override
        public boolean covers(Duration other) {
            return other instanceof Seconds time && left >= time.left;
        }
    }

    /** A duration that waits on a creature's turns, with the clock to back them up. */
    @ValueStyle
    @Value.Immutable(builder = false, copy = false)
    abstract sealed class TurnBound implements Duration permits ImmutableTurnBound {
        TurnBound() {}

        /** Returns a duration that is already under way, as a saved game has it. Rules use the methods of {@link Duration}. */
        public static TurnBound of(Ends ends, String who, int left, boolean skipsTurn, long clock) {
            return ImmutableTurnBound.of(ends, who, left, skipsTurn, clock);
        }

        @Value.Parameter
        public abstract Ends ends();

        /** Returns whose turns count: a name, or {@link Duration#BEARER}. */
        @Value.Parameter
        public abstract String who();

        /** Returns how many turns remain. */
        @Value.Parameter
        public abstract int left();

        /** Tells whether it began in a turn of that creature's that is still running, and does not count. */
        @Value.Parameter
        public abstract boolean skipsTurn();

        /** Returns the seconds after which it is over whatever the turns; 0 until the effect is gained. */
        @Value.Parameter
        public abstract long clock();

        @Value.Check
        void checkTurns() {
            requirePositive(left(), "turns");
        }

        @Override
        public final boolean covers(Duration other) {
            return other instanceof TurnBound turns
                    && ends() == turns.ends()
                    && who().equals(turns.who())
                    && clock() >= turns.clock()
                    && left() >= turns.left()
                    && (skipsTurn() == turns.skipsTurn() || (left() > turns.left() && !skipsTurn()));
        }

        public enum Ends {
            /** When the last of the turns starts. */
            WHEN_TURN_STARTS,
            /** When the last of the turns ends. */
            WHEN_TURN_ENDS,
            /** When its bearer lets a round or a turn go by without renewing it. */
            UNLESS_KEPT_UP
        }
    }

    /** Until a step of the host's, or an event that a rule announces. */
    record UntilEvent(String event) implements Duration {
        public static final UntilEvent COMBAT_ENDS = new UntilEvent("end-combat");

        public static final UntilEvent SCENE_ENDS = new UntilEvent("end-scene");
    }

    /** Until a rule uses it up. */
    record UntilUsed() implements Duration {}

    /** Until its bearer stops, or is down. */
    record Maintained() implements Duration {}
}
