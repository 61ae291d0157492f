package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class NaturalProperties {
    /** Numbers that crowd around the powers of two at which a long overflows. */
    @Provide
    Arbitrary<BigInteger> naturals() {
        Arbitrary<BigInteger> near = Combinators.combine(
                        Arbitraries.of(0, 1, 31, 32, 62, 63, 64, 65, 127, 128),
                        Arbitraries.integers().between(-1, 2))
                .as((bits, offset) -> BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(offset)));
        return Arbitraries.oneOf(
                near, Arbitraries.bigIntegers().between(BigInteger.ZERO, BigInteger.ONE.shiftLeft(140)));
    }

    @Property(seed = "21", tries = 3000)
    void arithmeticIsThatOfBigInteger(@ForAll("naturals") BigInteger a, @ForAll("naturals") BigInteger b) {
        Natural x = Natural.of(a);
        Natural y = Natural.of(b);
        assertIs(x.plus(y), a.add(b));
        assertIs(x.times(y), a.multiply(b));
        assertIs(x.gcd(y), a.gcd(b));
        assertIs(Natural.of(a.max(b)).minus(Natural.of(a.min(b))), a.subtract(b).abs());
        if (b.signum() > 0) {
            assertIs(x.over(y), a.divide(b));
        }
        assertThat(x.equals(y)).isEqualTo(a.equals(b));
    }

    private static void assertIs(Natural actual, BigInteger expected) {
        assertThat(actual)
                .isEqualTo(Natural.of(expected))
                .hasSameHashCodeAs(Natural.of(expected))
                .hasToString(expected.toString());
        assertThat(actual.toBigInteger()).isEqualTo(expected);
        assertThat(actual.isZero()).isEqualTo(expected.signum() == 0);
        assertThat(actual.isOne()).isEqualTo(expected.equals(BigInteger.ONE));
        assertThat(actual.toLong()).isEqualTo(expected.bitLength() < 64 ? expected.longValue() : -1);
        assertThat(actual.extraWords()).isEqualTo(expected.bitLength() / 64);
    }
}
