package io.github.psionics.engine.exact;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A whole number of 0 or more: a {@code long} while it fits, which is nearly always, and a BigInteger beyond. */
final class Natural {
    static final Natural ZERO = new Natural(0, null);
    static final Natural ONE = new Natural(1, null);

    private final long small;
    private final @Nullable BigInteger big;
    private long @Nullable [] words;

    private Natural(long small, @Nullable BigInteger big) {
        this.small = small;
        this.big = big;
    }

    static Natural of(long value) {
        return new Natural(value, null);
    }

    static Natural of(BigInteger value) {
        return value.bitLength() < Long.SIZE ? of(value.longValue()) : new Natural(-1, value);
    }

    static Natural sum(Natural[] terms, int from, int to) {
        Natural sum = ZERO;
        for (int term = from; term < to; term++) {
            sum = sum.plus(terms[term]);
        }
        return sum;
    }

    BigInteger toBigInteger() {
        return big != null ? big : BigInteger.valueOf(small);
    }

    /** Returns it in the form that an {@link SumOfProducts} multiplies. */
    long[] words() {
        if (big == null) {
            return new long[] {small};
        }
        if (words == null) {
            words = SumOfProducts.wordsOf(big);
        }
        return words;
    }

    /** Returns the value, or -1 if it does not fit. */
    long toLong() {
        return small;
    }

    boolean isZero() {
        return small == 0;
    }

    boolean isOne() {
        return small == 1;
    }

    /** Returns how many 64-bit words it has beyond the first. */
    int extraWords() {
        return big == null ? 0 : big.bitLength() / Long.SIZE;
    }

    Natural plus(Natural other) {
        long sum = small + other.small;
        return (small | other.small | sum) >= 0 ? of(sum) : of(toBigInteger().add(other.toBigInteger()));
    }

    Natural minus(Natural other) {
        return big == null ? of(small - other.small) : of(big.subtract(other.toBigInteger()));
    }

    Natural times(Natural other) {
        if (isOne() || other.isOne()) {
            return isOne() ? other : this;
        }
        long product = small * other.small;
        return (small | other.small | product) >= 0 && Math.multiplyHigh(small, other.small) == 0
                ? of(product)
                : of(toBigInteger().multiply(other.toBigInteger()));
    }

    Natural over(Natural divisor) {
        if (divisor.isOne()) {
            return this;
        }
        return (small | divisor.small) >= 0
                ? of(small / divisor.small)
                : of(toBigInteger().divide(divisor.toBigInteger()));
    }

    Natural gcd(Natural other) {
        if ((small | other.small) < 0) {
            return of(toBigInteger().gcd(other.toBigInteger()));
        }
        return of(gcd(small, other.small));
    }

    static long gcd(long first, long second) {
        long larger = first;
        for (long smaller = second; smaller != 0; ) {
            long remainder = larger % smaller;
            larger = smaller;
            smaller = remainder;
        }
        return larger;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Natural that && small == that.small && Objects.equals(big, that.big);
    }

    @Override
    public int hashCode() {
        return big == null ? Long.hashCode(small) : big.hashCode();
    }

    @Override
    public String toString() {
        return toBigInteger().toString();
    }
}
