package io.github.psionics.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.numbers.fraction.BigFraction;

/** Exact chances of whole numbers. Where play may never end, the mean, variance and quantiles assume that it does. */
public final class NumericDistribution extends Distribution<Long> {
    NumericDistribution(Distribution<Long> numbers) {
        super(numbers.values, numbers.weights, numbers.denominator);
    }

    /**
     * Returns the distribution of {@code first}, {@code first + 1} and so on, in proportion to these weights.
     *
     * @throws IllegalArgumentException if a weight is negative or all are 0
     */
    public static NumericDistribution consecutive(long first, List<BigInteger> weights) {
        List<Long> values = new ArrayList<>(weights.size());
        List<BigInteger> kept = new ArrayList<>(weights.size());
        BigInteger sum = BigInteger.ZERO;
        long value = first;
        for (BigInteger weight : weights) {
            if (weight.signum() < 0) {
                throw new IllegalArgumentException("weights cannot be negative: " + weight);
            }
            if (weight.signum() > 0) {
                values.add(value);
                kept.add(weight);
                sum = sum.add(weight);
            }
            value++;
        }
        if (values.isEmpty()) {
            throw new IllegalArgumentException("weights cannot all be 0");
        }
        return new NumericDistribution(new Distribution<>(values, kept, sum));
    }

    /** Returns the chance of exactly this number. */
    public BigFraction chanceOf(long number) {
        return chance(value -> value == number);
    }

    /** Returns the chance of this number or more. */
    public BigFraction atLeast(long number) {
        return chance(value -> value >= number);
    }

    /** Returns the chance of this number or less. */
    public BigFraction atMost(long number) {
        return chance(value -> value <= number);
    }

    public BigFraction mean() {
        return moment(1);
    }

    public BigFraction variance() {
        return moment(2).subtract(mean().pow(2));
    }

    /**
     * Returns the least value that is not passed with at least this chance; 1/2 gives the median.
     *
     * @throws IllegalArgumentException if the share is not from 0 to 1
     */
    public long quantile(BigFraction share) {
        if (share.signum() < 0 || share.compareTo(BigFraction.ONE) > 0) {
            throw new IllegalArgumentException("share must be from 0 to 1, not " + share);
        }
        BigInteger needed = ended().multiply(share.getNumerator().abs());
        BigInteger scale = share.getDenominator().abs();
        int index = 0;
        for (BigInteger sum = weights.get(0); sum.multiply(scale).compareTo(needed) < 0; ) {
            sum = sum.add(weights.get(++index));
        }
        return values.get(index);
    }

    /** Returns the quantile at a whole percentage. */
    public long percentile(int percent) {
        return quantile(BigFraction.of(percent, 100));
    }

    public long median() {
        return percentile(50);
    }

    @Override
    public NumericDistribution given(Predicate<? super Long> test) {
        return new NumericDistribution(super.given(test));
    }

    private BigFraction moment(int power) {
        BigInteger sum = BigInteger.ZERO;
        for (int index = 0; index < values.size(); index++) {
            sum = sum.add(weights.get(index)
                    .multiply(BigInteger.valueOf(values.get(index)).pow(power)));
        }
        return BigFraction.of(sum, ended());
    }

    private BigInteger ended() {
        if (values.isEmpty()) {
            throw new IllegalStateException("play never ends, so there are no values");
        }
        return weight(value -> true);
    }
}
