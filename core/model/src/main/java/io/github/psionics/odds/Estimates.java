package io.github.psionics.odds;

import io.vavr.control.Option;
import java.util.List;

/**
 * The answer to an {@link Estimation} of several measures, which are all exact or all sampled.
 *
 * @param chances one for each measure, in order
 * @param meanRepeats the mean number of passes begun; absent if play may never end
 * @param endlessChance the chance that play never ends
 * @param trials how many trials were played; 0 if the answer is exact
 * @param closeEnough whether every chance is as close as was asked; false if the budget ran out first
 */
public record Estimates(
        List<Chances<Object>> chances,
        Option<Sample.Estimate> meanRepeats,
        Sample.Estimate endlessChance,
        long trials,
        boolean closeEnough) {
    /** Copies the chances. */
    public Estimates {
        chances = List.copyOf(chances);
    }

    /** Tells whether the answer was worked out, and not sampled. */
    public boolean isExact() {
        return trials == 0;
    }
}
