package io.github.psionics.rule;

import io.github.psionics.Outcome;
import java.util.function.LongUnaryOperator;

/**
 * A number that depends on many creatures. Exact odds work it out only if something reads it, which may be after the
 * rule has returned, so a function given to {@link #map} must not use a sheet or a roll.
 */
@FunctionalInterface
public interface Tally {
    /** Returns the number. Exact odds must then run the rest of the rule for each value. */
    long get();

    /** Returns a number that follows from this one. */
    default Tally map(LongUnaryOperator change) {
        return () -> change.applyAsLong(get());
    }

    /** Returns one outcome if this number is above 0 and another if not, without working the number out yet. */
    default Verdict ifPositive(Outcome then, Outcome otherwise) {
        return () -> get() > 0 ? then : otherwise;
    }
}
