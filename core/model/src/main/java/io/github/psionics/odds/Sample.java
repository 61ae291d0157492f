package io.github.psionics.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * How often each value came up in a simulation.
 *
 * @param counts the trials that ended with each value, in the values' order
 * @param trials all the trials, including any that could never end
 */
public record Sample<T>(Map<T, Long> counts, long trials) implements Chances<T> {
    // The normal quantile that leaves 2.5% in each tail.
    private static final double Z = 1.959963984540054;
    private static final int FEWEST_FOR_A_MEAN = 5;

    /** Copies the counts into order. */
    public Sample {
        List<Map.Entry<T, Long>> entries = new ArrayList<>(counts.entrySet());
        entries.sort((left, right) -> ValueOrder.compare(left.getKey(), right.getKey()));
        Map<T, Long> ordered = new LinkedHashMap<>();
        entries.forEach(entry -> ordered.put(entry.getKey(), entry.getValue()));
        counts = Collections.unmodifiableMap(ordered);
    }

    @Override
    public List<T> values() {
        return List.copyOf(counts.keySet());
    }

    /** Returns how many trials reached a state that nothing could change or end. */
    public long endless() {
        return trials - count(value -> true);
    }

    /** Returns how many trials ended with a value that passes a test. */
    public long count(Predicate<? super T> test) {
        return counts.entrySet().stream()
                .filter(entry -> test.test(entry.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    @Override
    public Estimate chanceOf(T value) {
        return share(counts.getOrDefault(value, 0L));
    }

    @Override
    public Estimate chance(Predicate<? super T> test) {
        return share(count(test));
    }

    /** Wilson's score interval, which stays honest at chances near 0 and 1. */
    private Estimate share(long count) {
        double share = (double) count / trials;
        double pull = Z * Z / trials;
        double centre = (share + pull / 2) / (1 + pull);
        double reach = Z * Math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
        return new Estimate(share, count == 0 ? 0 : centre - reach, count == trials ? 1 : centre + reach);
    }

    /** Estimates the chance that play never ends. */
    public Estimate endlessChance() {
        return share(endless());
    }

    /** Returns how far the least certain of the values' chances may be from its estimate. */
    public double widestReach() {
        return counts.values().stream()
                .mapToDouble(count -> share(count).reach())
                .max()
                .orElse(0);
    }

    /**
     * Estimates the mean of a number over the trials that ended. The interval is Student's, widened by a share of the
     * values' range for the rare ones that a small sample misses. Fewer than five trials give no bounds at all.
     */
    @Override
    public Estimate mean(ToLongFunction<? super T> number) {
        double ended = (double) count(value -> true);
        double sum = 0;
        for (Map.Entry<T, Long> entry : counts.entrySet()) {
            sum += (double) number.applyAsLong(entry.getKey()) * entry.getValue();
        }
        double mean = sum / ended;
        double squares = 0;
        double least = mean;
        double most = mean;
        for (Map.Entry<T, Long> entry : counts.entrySet()) {
            double value = (double) number.applyAsLong(entry.getKey());
            squares += Math.pow(value - mean, 2) * entry.getValue();
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        double reach = ended < FEWEST_FOR_A_MEAN
                ? Double.POSITIVE_INFINITY
                : student(ended - 1) * Math.sqrt(squares / (ended - 1) / ended)
                        + Z * Z / 2 * Math.max(1, most - least) / ended;
        return new Estimate(mean, mean - reach, mean + reach);
    }

    /** Student's quantile to match {@link #Z}, by its series in the degrees of freedom. */
    private static double student(double freedom) {
        return Z + (2.372272 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
    }

    /**
     * An estimate with its 95% confidence interval.
     *
     * @param value the estimate
     * @param low the interval's lower end
     * @param high the interval's upper end
     */
    public record Estimate(double value, double low, double high) {
        /** Returns an exact number, whose interval is itself. */
        public static Estimate exactly(BigFraction number) {
            double value = number.doubleValue();
            return new Estimate(value, value, value);
        }

        /** Returns how far the further end of the interval is from the estimate. */
        public double reach() {
            return Math.max(value - low, high - value);
        }
    }
}
