package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import java.util.function.DoubleConsumer;

/**
 * How much work a question may take. Work is counted, not timed, so a question that fits on one machine fits on all.
 *
 * @param work the units allowed; one is about one run of a simple rule, or eight bytes kept
 * @param progress is told now and then what share of the budget is spent, from 0 to 1
 */
public record Budget(long work, DoubleConsumer progress) {
    /** Enough for a few seconds and a 256 MB heap. */
    public static final Budget STANDARD = of(16_000_000);

    public Budget {
        if (work < 1) {
            throw new BadInputException("the work of a budget must be 1 or more, not " + work);
        }
    }

    /** Returns a budget of this many units. */
    public static Budget of(long work) {
        return new Budget(work, share -> {});
    }

    /** Returns this budget with a listener for progress. */
    public Budget withProgress(DoubleConsumer listener) {
        return new Budget(work, listener);
    }
}
