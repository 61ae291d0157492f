package io.github.psionics.saga;

import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;

/**
 * What a power can be aimed at. Geometry is the host's: a distance or a line of sight is checked when it is stated.
 *
 * @param targets how many, and of what sort
 * @param feet the range
 * @param needsSight whether the target must be in line of sight
 */
public record Aim(Targets targets, int feet, boolean needsSight) {
    /** The range of a power that has none. */
    public static final int ANY_DISTANCE = Integer.MAX_VALUE;
    /** The psion alone. */
    public static final Aim SELF = new Aim(Targets.SELF, ANY_DISTANCE, false);
    /** One creature within reach. */
    public static final Aim TOUCH = new Aim(Targets.ONE, 5, false);

    public static final Param<Integer> DISTANCE =
            Param.count("distanceFeet", "How far the farthest target is, if the host wants the range checked.");
    public static final Param<Boolean> LINE_OF_SIGHT =
            Param.flag("lineOfSight", "Whether the psion can see every target.").orElse(true);

    /** What a power that can fall on an object takes in place of a target. */
    public static final Param<Size> SIZE =
            Param.of("size", "The size of the object, when no creature is the target.", Kind.oneOf(Size.class));

    /** How many targets a power has. */
    public enum Targets {
        /** The psion. */
        SELF,
        /** One creature. */
        ONE,
        /** One creature or, where none is named, an object. */
        ONE_OR_OBJECT,
        /** Every creature in an area. */
        MANY
    }

    /** Returns the aim at one creature in sight and within this many feet. */
    public static Aim inSight(int feet) {
        return new Aim(Targets.ONE, feet, true);
    }
}
