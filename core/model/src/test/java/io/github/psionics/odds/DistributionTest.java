package io.github.psionics.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.Tuple;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class DistributionTest {
    private static final NumericDistribution TWO_DICE = Dice.of(2, 6).distribution();

    private static List<BigInteger> weights(long... weights) {
        return LongStream.of(weights).mapToObj(BigInteger::valueOf).toList();
    }

    private static List<Object> ordered(Object... values) {
        return Distribution.of(
                        Stream.of(values).collect(Collectors.toMap(value -> value, value -> BigInteger.ONE)),
                        BigInteger.TEN)
                .values();
    }

    @Test
    void givesChancesAndMoments() {
        assertThat(List.of(
                        TWO_DICE.chanceOf(7),
                        TWO_DICE.chanceOf(13),
                        TWO_DICE.atLeast(10),
                        TWO_DICE.atMost(3),
                        TWO_DICE.mean(),
                        TWO_DICE.variance(),
                        TWO_DICE.unresolved()))
                .containsExactly(
                        BigFraction.of(1, 6),
                        BigFraction.ZERO,
                        BigFraction.of(1, 6),
                        BigFraction.of(1, 12),
                        BigFraction.of(7),
                        BigFraction.of(35, 6),
                        BigFraction.ZERO);
    }

    @Test
    void aQuantileIsTheLeastValueThatReachesItsShare() {
        assertThat(List.of(
                        TWO_DICE.percentile(0),
                        TWO_DICE.quantile(BigFraction.of(-1, -12)),
                        TWO_DICE.percentile(9),
                        TWO_DICE.median(),
                        TWO_DICE.percentile(100)))
                .containsExactly(2L, 3L, 4L, 7L, 12L);
        assertThat(Dice.die(100).distribution().median()).isEqualTo(50);
        assertThatThrownBy(() -> TWO_DICE.percentile(101)).hasMessage("share must be from 0 to 1, not 101 / 100");
        assertThatThrownBy(() -> TWO_DICE.percentile(-1)).hasMessage("share must be from 0 to 1, not -1 / 100");
    }

    @Test
    void mapsAndConditions() {
        assertThat(TWO_DICE.map(total -> total >= 10)).hasToString("{false=5 / 6, true=1 / 6}");
        assertThat(TWO_DICE.given(total -> total > 10))
                .isEqualTo(NumericDistribution.consecutive(10, weights(0, 4, 2)))
                .hasSameHashCodeAs(NumericDistribution.consecutive(11, weights(2, 1)))
                .isNotEqualTo(TWO_DICE);
        assertThatThrownBy(() -> TWO_DICE.given(total -> total > 12))
                .hasMessage("test holds for no value that can occur");
    }

    @Test
    void momentsAssumeThatPlayEnds() {
        NumericDistribution partial = Distribution.of(
                        Map.of(2, BigInteger.ONE, 3, BigInteger.ZERO, 4, BigInteger.ONE), BigInteger.TEN)
                .numeric(value -> value);

        assertThat(partial.values()).containsExactly(2L, 4L);
        assertThat(List.of(partial.unresolved(), partial.mean(), partial.variance()))
                .containsExactly(BigFraction.of(4, 5), BigFraction.of(3), BigFraction.ONE);
        assertThat(partial.percentile(51)).isEqualTo(4);
        assertThatThrownBy(() -> Distribution.of(Map.of(), BigInteger.ONE)
                        .numeric(value -> 0)
                        .mean())
                .hasMessage("play never ends, so there are no values");
    }

    @Test
    void rejectsImpossibleWeights() {
        String denominator = "denominator must be positive, and at least the sum of the weights";
        assertThatThrownBy(() -> Distribution.of(Map.of(1, BigInteger.TWO), BigInteger.ONE))
                .hasMessage(denominator);
        assertThatThrownBy(() -> Distribution.of(Map.of(), BigInteger.ZERO)).hasMessage(denominator);
        assertThatThrownBy(() -> Distribution.of(Map.of(1, BigInteger.valueOf(-1)), BigInteger.ONE))
                .hasMessage("weights cannot be negative: 1=-1");
        assertThatThrownBy(() -> NumericDistribution.consecutive(0, weights(2, -1)))
                .hasMessage("weights cannot be negative: -1");
        assertThatThrownBy(() -> NumericDistribution.consecutive(0, weights(0))).hasMessage("weights cannot all be 0");
    }

    @Test
    void valuesOfAnySortHaveOneOrder() {
        assertThat(ordered(List.of("b"), "none", 10L, List.of("a"), 9L))
                .containsExactly(9L, 10L, "none", List.of("a"), List.of("b"));
        assertThat(ordered(Outcome.FAILURE, Outcome.SUCCESS)).containsExactly(Outcome.SUCCESS, Outcome.FAILURE);
        assertThat(ordered(Tuple.of(10, 0), Tuple.of(9, List.of(2)), Tuple.of(9, List.of(1))))
                .containsExactly(Tuple.of(9, List.of(1)), Tuple.of(9, List.of(2)), Tuple.of(10, 0));
    }

    @Test
    void aConditionOnTheLastStepDoesNotHoldBeforeAnyIsPlayed() {
        Result<ToySheet> miss = Toy.DUEL.replay(Toy.ZAP_GUARD, 1, 1);
        Measure<ToySheet, Integer> hp = Measure.of("kira", ToySheet::hp);
        List<Condition<? super ToySheet>> onTheStep = List.of(
                Quantity.DAMAGE.atMost(0),
                Measure.OUTCOME.isNot(Outcome.SUCCESS),
                NumericMeasure.from(Quantity.DAMAGE.map(damage -> damage + 1)).atLeast(1),
                Measure.<ToySheet, Integer, Long>both(hp, Quantity.DAMAGE).is(Tuple.of(10, 0L)),
                Measure.<ToySheet, Long, Integer>both(Quantity.DAMAGE, hp).is(Tuple.of(0L, 10)),
                hp.is(10).and(Quantity.DAMAGE.is(0L)));

        assertThat(onTheStep)
                .allMatch(condition -> condition.holds(miss))
                .noneMatch(condition -> condition.holds(Toy.DUEL.asEnding()));
        assertThat(Measure.both(hp, hp).is(Tuple.of(10, 10)).holds(Toy.DUEL.asEnding()))
                .isTrue();
        assertThat(hp.isNot(10).and(hp.is(10)).holds(Toy.DUEL.asEnding())).isFalse();
    }
}
