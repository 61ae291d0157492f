package io.github.psionics.hyperlite;

import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Usage;

/** The bands of distance. */
public enum Range {
    NEAR(1),
    FAR(2),
    TOO_FAR(3);

    public static final Param<Range> PARAM = Param.of(
                    "range", "The distance to the farthest point involved.", Kind.oneOf(Range.class))
            .orElse(NEAR);

    private final int value;

    Range(int value) {
        this.value = value;
    }

    public int value() {
        return value;
    }

    /** Returns a usage that reaches no farther than this band. */
    public Usage asReachOf(Usage usage) {
        return usage.within(value, Usage.Unit.BANDS);
    }
}
