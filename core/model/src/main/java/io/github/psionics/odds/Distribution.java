package io.github.psionics.odds;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * Exact chances of some values. It is immutable, has no value of chance 0, and lists its values in their natural order
 * where they have one. The chances add up to 1, less the {@link #unresolved} chance that play never ends.
 */
public sealed class Distribution<T> permits NumericDistribution {
    final List<T> values;
    final List<BigInteger> weights;
    final BigInteger denominator;

    Distribution(List<T> values, List<BigInteger> weights, BigInteger denominator) {
        this.values = Collections.unmodifiableList(values);
        this.weights = weights;
        this.denominator = denominator;
    }

    /**
     * Returns the distribution in which each value has its weight, out of {@code denominator}.
     *
     * @throws IllegalArgumentException if a weight is negative, or together they pass the denominator
     */
    public static <T> Distribution<T> of(Map<T, BigInteger> weights, BigInteger denominator) {
        List<T> values = new ArrayList<>(weights.size());
        BigInteger sum = BigInteger.ZERO;
        for (Map.Entry<T, BigInteger> entry : weights.entrySet()) {
            if (entry.getValue().signum() < 0) {
                throw new IllegalArgumentException("weights cannot be negative: " + entry);
            }
            if (entry.getValue().signum() > 0) {
                values.add(entry.getKey());
                sum = sum.add(entry.getValue());
            }
        }
        if (denominator.signum() <= 0 || sum.compareTo(denominator) > 0) {
            throw new IllegalArgumentException("denominator must be positive, and at least the sum of the weights");
        }
        values.sort(ValueOrder::compare);
        List<BigInteger> ordered = new ArrayList<>(values.size());
        values.forEach(value -> ordered.add(weights.get(value)));
        return new Distribution<>(values, ordered, denominator);
    }

    /** Returns the values that can occur. */
    public List<T> values() {
        return values;
    }

    /** Returns each value's chance in lowest terms, in order. */
    public Map<T, BigFraction> chances() {
        Map<T, BigFraction> chances = new LinkedHashMap<>();
        for (int index = 0; index < values.size(); index++) {
            chances.put(values.get(index), BigFraction.of(weights.get(index), denominator));
        }
        return Collections.unmodifiableMap(chances);
    }

    /** Returns the chance of one value. */
    public BigFraction chanceOf(T value) {
        return chance(value::equals);
    }

    /** Returns the chance of a value that passes a test. */
    public BigFraction chance(Predicate<? super T> test) {
        return BigFraction.of(weight(test), denominator);
    }

    /** Returns the chance that there is no value at all, because play never ends. */
    public BigFraction unresolved() {
        return BigFraction.of(denominator.subtract(weight(value -> true)), denominator);
    }

    /** Returns the distribution of a function of the value. */
    public <U> Distribution<U> map(Function<? super T, ? extends U> change) {
        Map<U, BigInteger> merged = new LinkedHashMap<>();
        for (int index = 0; index < values.size(); index++) {
            merged.merge(change.apply(values.get(index)), weights.get(index), BigInteger::add);
        }
        return of(merged, denominator);
    }

    /** Returns the distribution of a number that follows from the value. */
    public NumericDistribution numeric(ToLongFunction<? super T> number) {
        List<Long> numbers = new ArrayList<>(values.size());
        for (T value : values) {
            numbers.add(number.applyAsLong(value));
            if (numbers.size() > 1 && numbers.get(numbers.size() - 2) >= numbers.get(numbers.size() - 1)) {
                // Only numbers that do not simply rise need merging and sorting.
                return new NumericDistribution(map(number::applyAsLong));
            }
        }
        return new NumericDistribution(new Distribution<>(numbers, weights, denominator));
    }

    /**
     * Returns the distribution given that play ends with a value that passes a test.
     *
     * @throws IllegalArgumentException if no such value can occur
     */
    public Distribution<T> given(Predicate<? super T> test) {
        Map<T, BigInteger> kept = new LinkedHashMap<>();
        for (int index = 0; index < values.size(); index++) {
            if (test.test(values.get(index))) {
                kept.put(values.get(index), weights.get(index));
            }
        }
        if (kept.isEmpty()) {
            throw new IllegalArgumentException("test holds for no value that can occur");
        }
        return of(kept, weight(test));
    }

    BigInteger weight(Predicate<? super T> test) {
        BigInteger sum = BigInteger.ZERO;
        for (int index = 0; index < values.size(); index++) {
            if (test.test(values.get(index))) {
                sum = sum.add(weights.get(index));
            }
        }
        return sum;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Distribution<?> distribution && chances().equals(distribution.chances());
    }

    @Override
    public final int hashCode() {
        return chances().hashCode();
    }

    @Override
    public String toString() {
        return chances().toString();
    }
}
