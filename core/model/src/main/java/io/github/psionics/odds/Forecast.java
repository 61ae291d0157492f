package io.github.psionics.odds;

import io.vavr.control.Option;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The exact answer to several questions about one plan.
 *
 * @param distributions one for each measure, in order
 * @param meanRepeats the mean number of passes begun; absent if play may never end
 * @param endlessChance the chance that play never ends, which each distribution lacks of 1
 */
public record Forecast(
        List<Distribution<Object>> distributions, Option<BigFraction> meanRepeats, BigFraction endlessChance) {
    /** Copies the distributions. */
    public Forecast {
        distributions = List.copyOf(distributions);
    }
}
