package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class SumOfProductsProperties {
    /** With one factor the sum is multiplied by it; with two, their product is added. */
    @Provide
    Arbitrary<List<List<BigInteger>>> operations() {
        Arbitrary<BigInteger> nearPowerOfTwo = Combinators.combine(
                        Arbitraries.of(0, 31, 32, 62, 63, 64, 127, 128, 192, 256),
                        Arbitraries.integers().between(-1, 1))
                .as((bits, offset) -> BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(offset)));
        Arbitrary<BigInteger> any = Arbitraries.of(8, 32, 64, 200)
                .flatMap(bits -> Arbitraries.randomValue(random -> new BigInteger(bits, random)));
        return Arbitraries.oneOf(nearPowerOfTwo, any)
                .list()
                .ofMinSize(1)
                .ofMaxSize(2)
                .list()
                .ofMaxSize(12);
    }

    @Property(seed = "22", tries = 1500)
    void everyRunningSumIsThatOfBigInteger(@ForAll("operations") List<List<BigInteger>> operations) {
        SumOfProducts sum = new SumOfProducts();
        BigInteger expected = BigInteger.ZERO;
        for (List<BigInteger> factors : operations) {
            if (factors.size() == 1) {
                sum.multiply(Natural.of(factors.get(0)));
                expected = expected.multiply(factors.get(0));
            } else {
                sum.addProduct(Natural.of(factors.get(0)), Natural.of(factors.get(1)));
                expected = expected.add(factors.get(0).multiply(factors.get(1)));
            }
            assertThat(sum.value()).isEqualTo(Natural.of(expected));
        }
    }

    @Property(seed = "23")
    void aCarryRunsThroughEveryWord(@ForAll @IntRange(min = 60, max = 330) int bits) {
        SumOfProducts sum = new SumOfProducts();
        BigInteger word = BigInteger.ONE.shiftLeft(64);
        BigInteger power = word.shiftLeft(bits);
        sum.addProduct(Natural.of(power.subtract(word)), Natural.ONE);
        sum.addProduct(Natural.of(1L << 32), Natural.of(1L << 32));
        assertThat(sum.value()).isEqualTo(Natural.of(power));
    }

    @Property(seed = "24")
    void termsThatEachFitALongMayOutgrowIt(@ForAll @IntRange(min = 1, max = 9) int terms) {
        SumOfProducts sum = new SumOfProducts();
        for (int term = 0; term < terms; term++) {
            sum.addProduct(Natural.of(Long.MAX_VALUE), Natural.ONE);
        }
        assertThat(sum.value().toBigInteger())
                .isEqualTo(BigInteger.valueOf(Long.MAX_VALUE).multiply(BigInteger.valueOf(terms)));
    }
}
