package io.github.psionics.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.LimitException;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.check.Check;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class EstimationTest {
    private static final Estimation<ToySheet> ZAP = Toy.DUEL.estimate(Plan.of(Toy.ZAP_GUARD));

    /** Each try costs a hit point, so the states never repeat and exact odds cannot finish. */
    private static final Staged TRY = Staged.of((table, action) -> {
        Toy.hurt(table.actor(), 1);
        return Outcome.of(table.actor().check(Check.percent(25), Toy.AIM).passes());
    });

    @Test
    void aSmallQuestionIsAnsweredExactly() {
        Chances<Outcome> outcome = ZAP.of(Measure.OUTCOME);
        assertThat(outcome.isExact()).isTrue();
        assertThat(outcome.chanceOf(Outcome.SUCCESS)).isEqualTo(new Sample.Estimate(7 / 12.0, 7 / 12.0, 7 / 12.0));
    }

    @Test
    void aLargeOneIsSampledUntilItIsCloseEnoughAndNoFurther() {
        Estimates tries = TRY.scene()
                .estimate(TRY.plan().until(Measure.OUTCOME.is(Outcome.SUCCESS)))
                .within(0.01)
                .ofEach(List.of(ToySheet.HP.of("kira")));
        assertThat(tries.isExact()).isFalse();
        assertThat(tries.closeEnough()).isTrue();
        assertThat(tries.chances().get(0).chanceOf(9).reach()).isBetween(0.009, 0.01);
        assertThat(tries.meanRepeats().get().value()).isCloseTo(4, within(0.2));
    }

    @Test
    void aSeedGivesTheSameAnswerOnAnyNumberOfThreads() {
        Estimation<ToySheet> sampled = ZAP.withExactWork(0).within(0.005).withSeed(9);
        assertThat(sampled.withThreads(5).of(Quantity.DAMAGE))
                .isEqualTo(sampled.withThreads(1).of(Quantity.DAMAGE))
                .isNotEqualTo(sampled.withSeed(8).of(Quantity.DAMAGE));
    }

    @Test
    void aSpentBudgetGivesARougherAnswerAndSaysSo() {
        List<Double> heard = new ArrayList<>();
        Estimates rough = ZAP.withExactWork(0)
                .withBudget(Budget.of(100).withProgress(heard::add))
                .ofEach(List.of(Measure.OUTCOME));
        assertThat(rough.closeEnough()).isFalse();
        assertThat(rough.trials()).isEqualTo(400);
        assertThat(heard).containsExactly(8 / 400.0, 32 / 400.0, 128 / 400.0);
        assertThatThrownBy(() -> ZAP.within(0)).hasMessageStartingWith("within: must be above 0");
    }

    @Test
    void aSimulationPastItsBudgetIsRefused() {
        for (Plan<ToySheet> plan : List.of(TRY.plan(), TRY.plan().repeat(10_000))) {
            assertThatThrownBy(() -> TRY.scene()
                            .simulate(plan, 10_000_000 / plan.mostSteps(), 1)
                            .withBudget(Budget.of(1_000))
                            .of(Measure.OUTCOME))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContaining("past the limit on work");
        }
    }

    @Test
    void aStepThatTouchesEveryoneIsChargedForEach() {
        Simulation<ToySheet> rounds = Toy.scene(999, List.of())
                .simulate(Plan.<ToySheet>of(Host.endRound()), 100, 1)
                .withBudget(Budget.of(10_000));
        assertThatThrownBy(() -> rounds.of(Measure.OUTCOME)).isInstanceOf(LimitException.class);
        assertThat(Toy.DUEL
                        .simulate(rounds.plan(), 100, 1)
                        .withBudget(rounds.budget())
                        .of(Measure.OUTCOME)
                        .trials())
                .isEqualTo(100);
    }

    @Test
    void theIntervalOfAMeanCoversItInSmallSamplesToo() {
        // One roll in twenty deals 20. At a true 95%, 400 samples miss more than 36 times once in 4,000 seeds.
        Staged rare = Staged.reporting(
                0,
                table -> table.actor().roll(Dice.die(20), Toy.HURT) == 20
                        ? 20
                        : table.actor().roll(Dice.die(6), Toy.HURT));
        for (int trials : new int[] {2, 5, 10, 29, 100}) {
            long missed = IntStream.range(0, 400)
                    .mapToObj(seed -> rare.scene()
                            .simulate(rare.plan(), trials, seed)
                            .of(Quantity.DAMAGE)
                            .mean(Long::longValue))
                    .filter(mean -> mean.low() > 4.325 || mean.high() < 4.325)
                    .count();
            assertThat(missed).as("with %s trials", trials).isLessThanOrEqualTo(36);
        }
    }

    @Test
    void openingStepsArePlayedOnceBeforeAnyConditionIsTested() {
        Plan<ToySheet> plan = Plan.<ToySheet>of(Host.waitFor(60), TRY.action())
                .until(ToySheet.HP.of("kira").atMost(10))
                .after(List.of(Host.set("kira", ToySheet.HP.to(13))));
        assertThat(TRY.scene().odds(plan).meanRepeats()).contains(BigFraction.of(3));
        assertThat(TRY.scene()
                        .estimate(plan)
                        .withExactWork(0)
                        .ofEach(List.of())
                        .meanRepeats()
                        .get()
                        .value())
                .isEqualTo(3);
        assertThat(TRY.scene()
                        .play(plan, DiceSource.random(SeededDice.of(1)), Policy.defaults())
                        .results())
                .hasSize(7);
        assertThat(plan.secondsPerPass(Toy.RULES)).contains(60L);
    }

    @Test
    void anAnswerToSeveralMeasuresGivesEachInItsOwnType() {
        Plan<ToySheet> plan = Plan.of(Host.<ToySheet>harm("kira", Dice.die(6)));
        List<Measure<? super ToySheet, ?>> measures = List.of(Measure.OUTCOME, Quantity.DAMAGE);
        Forecast forecast = Toy.DUEL.odds(plan).forecast(measures);
        assertThat(forecast.of(Quantity.DAMAGE).mean()).isEqualTo(BigFraction.of(7, 2));
        assertThat(forecast.of(Measure.OUTCOME).values()).containsExactly(Outcome.SUCCESS);
        assertThat(Toy.DUEL.estimate(plan).ofEach(measures).of(Quantity.DAMAGE).values())
                .containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
        assertThatThrownBy(() -> forecast.of(Quantity.HEALED))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("was not asked for");
    }
}
