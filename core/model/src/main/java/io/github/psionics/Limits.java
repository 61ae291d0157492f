package io.github.psionics;

/** The sizes past which input is refused at once. */
public final class Limits {
    /** Dice in one roll. */
    public static final int DICE = 1_000;
    /** Creatures in a scene. */
    public static final int CREATURES = 1_000;
    /** Steps in a plan, passes through it, and steps played in one go. */
    public static final int STEPS = 10_000;
    /** Rolls in one explained action, and lines of explanation in one play. */
    public static final int ROLLS = 200_000;
    /** Steps in one trial of a simulation. */
    public static final int SIMULATED_STEPS = 1_000_000;
    /** The size of a number on a sheet, either way from zero. */
    public static final int NUMBER = 1_000_000;
    /** Items in a list on a sheet or in an action. */
    public static final int ITEMS = 10_000;
    /** Characters in a name. */
    public static final int NAME = 200;
    /** Seconds in one wait: 1,000 years of 365.25 days. */
    public static final long SECONDS = 31_557_600_000L;

    private Limits() {}

    /**
     * Checks a size against its limit.
     *
     * @throws LimitException if it is past the limit
     */
    public static void require(long size, long limit, String what) {
        if (size > limit) {
            String given = size < Long.MAX_VALUE ? Long.toString(size) : "this";
            throw new LimitException("the limit is " + limit + " " + what + ", and " + given + " is past it");
        }
    }

    /** Holds a number that play produced within the range of a sheet, so that the sheet can always be saved. */
    public static int saturate(long number) {
        return (int) Math.max(-NUMBER, Math.min(NUMBER, number));
    }
}
