package io.github.psionics.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.psionics.odds.Forecast;
import io.github.psionics.saga.Status;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** A fast wrong answer is no benchmark, so each question's answer is pinned to one worked out separately. */
class ExactOddsTest {
    private final ExactOdds odds = new ExactOdds();

    @Test
    void lightning() {
        assertThat(odds.lightning().mean()).isEqualTo(BigFraction.of(7477, 864));
    }

    @Test
    void sums() {
        assertThat(odds.sum100().mean()).isEqualTo(BigFraction.of(350));
        assertThat(odds.sum1000().variance()).isEqualTo(BigFraction.of(35_000, 12));
    }

    @Test
    void burn30() {
        assertThat(odds.burn30().chance(scores -> scores._1() < 3))
                .isEqualTo(BigFraction.parse("122891731675599444992/186264514923095703125"));
    }

    @Test
    void burnForever() {
        Forecast forecast = odds.burnForever();
        assertThat(forecast.distributions().get(0).chanceOf(Status.DEAD)).isEqualTo(BigFraction.of(350323, 524288));
        assertThat(forecast.meanRepeats().get()).isEqualTo(BigFraction.of(5886275, 262144));
    }

    @Test
    void slam() {
        assertThat(odds.slam12().mean()).isEqualTo(BigFraction.of(20377, 288));
        assertThat(odds.slam40().mean()).isEqualTo(BigFraction.of(20377 * 40, 288 * 12));
    }

    @Test
    void duel() {
        assertThat(odds.duel().doubleValue()).isCloseTo(0.66776017985, within(1e-11));
    }
}
