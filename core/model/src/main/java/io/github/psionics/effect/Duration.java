package io.github.psionics.effect;

import io.github.psionics.BadInputException;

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
        return new TurnStarts(who, 1, 0);
    }

    /** Returns a duration that ends when {@code turns} of this creature's turns have ended, a running one included. */
    static Duration untilTurnEnds(String who, int turns) {
        return new TurnEnds(who, turns, false, 0);
    }

    /** Returns a duration that ends with the last of this creature's next turns. A running turn is not one of them. */
    static Duration untilNextTurnEnds(String who, int turns) {
        return new TurnEnds(who, turns, true, 0);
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
        return new KeptUp(true, 0);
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
    sealed interface TurnBound extends Duration {
        /** Returns what ends it. */
        default Ends ends() {
            return this instanceof TurnStarts
                    ? Ends.WHEN_TURN_STARTS
                    : this instanceof TurnEnds ? Ends.WHEN_TURN_ENDS : Ends.UNLESS_KEPT_UP;
        }

        /** What ends a duration that waits on turns. */
        enum Ends {
            WHEN_TURN_STARTS,
            WHEN_TURN_ENDS,
            UNLESS_KEPT_UP
        }

        /** Returns whose turns count: a name, or {@link Duration#BEARER}. */
        String who();

        /** Returns how many turns remain. */
        int left();

        /** Tells whether it began in a turn of that creature's that is still running, and does not count. */
        boolean skipsTurn();

        /** Returns the seconds after which it is over whatever the turns; 0 until the library sets it. */
        long clock();

        /** Returns this kind of duration with other values. */
        TurnBound with(String who, int left, boolean skipsTurn, long clock);

        @Override
        default boolean covers(Duration other) {
            return other instanceof TurnBound turns
                    && getClass() == turns.getClass()
                    && who().equals(turns.who())
                    && clock() >= turns.clock()
                    && left() >= turns.left()
                    && (skipsTurn() == turns.skipsTurn() || (left() > turns.left() && !skipsTurn()));
        }
    }

    /** Until the last of some turns starts. */
    record TurnStarts(String who, int left, long clock) implements TurnBound {
        public TurnStarts {
            requirePositive(left, "turns");
        }

        @Override
        public boolean skipsTurn() {
            return false;
        }

        @Override
        public TurnStarts with(String who, int left, boolean skipsTurn, long clock) {
            return new TurnStarts(who, left, clock);
        }
    }

    /** Until the last of some turns ends. */
    record TurnEnds(String who, int left, boolean skipsTurn, long clock) implements TurnBound {
        public TurnEnds {
            requirePositive(left, "turns");
        }

        /** Tells whether it ends with a turn that no step has opened, and so as soon as time or another turn goes on. */
        public boolean endsWithImpliedTurn() {
            return left == 1 && !skipsTurn && clock == 1;
        }

        @Override
        public TurnEnds with(String who, int left, boolean skipsTurn, long clock) {
            return new TurnEnds(who, left, skipsTurn, clock);
        }
    }

    /** Until its bearer lets a round or a turn go by without renewing it. */
    record KeptUp(boolean skipsTurn, long clock) implements TurnBound {
        @Override
        public String who() {
            return BEARER;
        }

        @Override
        public int left() {
            return 1;
        }

        @Override
        public KeptUp with(String who, int left, boolean skipsTurn, long clock) {
            return new KeptUp(skipsTurn, clock);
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
