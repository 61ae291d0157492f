package io.github.psionics.toy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.odds.Distribution;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/**
 * Pearson's test of counts against exact chances. A fair generator fails one test in a million, and the suite makes
 * fewer than 100, so the chance of a false alarm on a fresh set of seeds is below 1 in 10,000.
 */
public final class ChiSquare {
    private static final double FALSE_ALARM_RATE = 1e-6;
    // Below this the statistic no longer follows its distribution.
    private static final int LEAST_EXPECTED = 10;

    private ChiSquare() {}

    public static <T> boolean fits(Map<T, Long> counts, Distribution<T> exact) {
        long trials = counts.values().stream().mapToLong(Long::longValue).sum();
        double statistic = 0;
        for (Map.Entry<T, BigFraction> cell : exact.chances().entrySet()) {
            double expected = cell.getValue().doubleValue() * trials;
            assertThat(expected).as("the expected count of %s", cell.getKey()).isGreaterThan(LEAST_EXPECTED);
            statistic += Math.pow(counts.getOrDefault(cell.getKey(), 0L) - expected, 2) / expected;
        }
        return exact.values().containsAll(counts.keySet())
                && ChiSquaredDistribution.of(exact.values().size() - 1).survivalProbability(statistic)
                        > FALSE_ALARM_RATE;
    }

    public static <T> Map<T, Long> count(int trials, IntFunction<T> trial) {
        return IntStream.range(0, trials)
                .mapToObj(trial)
                .collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    }
}
