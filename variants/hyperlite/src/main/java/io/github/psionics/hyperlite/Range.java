package io.github.psionics.hyperlite;

import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;

/** The bands of distance. */
public enum Range {
    /** Range value 1. */
    NEAR(1),
    /** Range value 2. */
    FAR(2),
    /** Range value 3, the last band. */
    TOO_FAR(3);

    /** The parameter {@code range}, which is near unless given. */
    public static final Param<Range> PARAM = Param.of(
                    "range", "The distance to the farthest point involved.", Kind.oneOf(Range.class))
            .orElse(NEAR);

    private final int value;

    Range(int value) {
        this.value = value;
    }

    /** Returns the Range value. */
    public int value() {
        return value;
    }
}
