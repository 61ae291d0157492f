package io.github.psionics.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Policy;
import io.github.psionics.toy.ChiSquare;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final Plan<ToySheet> EXCHANGE = Plan.of(Toy.ZAP_GUARD, Toy.ZAP_KIRA)
            .repeat(2)
            .until(ToySheet.HP.of("kira").atMost(7));
    private static final Measure<ToySheet, Integer> HP = ToySheet.HP.of("guard");

    @Test
    void aSeedGivesTheSameCountsOnAnyNumberOfThreads() {
        Simulation<ToySheet> simulation = Toy.DUEL.simulate(EXCHANGE, 3_001, 5);
        Sample<Integer> alone = simulation.withThreads(1).of(HP);

        assertThat(List.of(2, 3, 16))
                .allMatch(threads -> simulation.withThreads(threads).of(HP).equals(alone));
        assertThat(alone.count(hp -> true)).isEqualTo(3_001);
        assertThat(List.copyOf(alone.counts().keySet())).isSorted();
        assertThat(simulation
                        .ofEach(List.<Measure<? super ToySheet, ?>>of(Measure.OUTCOME, HP))
                        .get(1)
                        .counts())
                .isEqualTo(alone.counts());
        assertThat(Toy.DUEL.simulate(EXCHANGE, 3_001, 6).of(HP)).isNotEqualTo(alone);
    }

    @Test
    void trialsFitTheExactOdds() {
        Policy<ToySheet> wards = (scene, question) -> Option.some("yes");
        Plan<ToySheet> plan = EXCHANGE.withChoices(List.of("no"));

        assertThat(ChiSquare.fits(
                        Toy.DUEL
                                .simulate(plan, 20_000, 1)
                                .withPolicy(wards)
                                .of(HP)
                                .counts(),
                        Toy.DUEL.odds(plan).withPolicy(wards).of(HP)))
                .isTrue();
    }

    @Test
    void rollsFitTheExactOddsFromOneSeedFromConsecutiveSeedsAndFromAnyGenerator() {
        SeededDice seeded = SeededDice.of(3);
        SplittableRandom other = new SplittableRandom(3);
        for (IntFunction<RandomGenerator> dice :
                List.<IntFunction<RandomGenerator>>of(trial -> seeded, SeededDice::of, trial -> other)) {
            Map<Long, Long> counts = ChiSquare.count(
                    20_000,
                    trial -> Toy.DUEL.roll(Toy.ZAP_GUARD, dice.apply(trial)).get(Quantity.DAMAGE));
            assertThat(ChiSquare.fits(counts, Toy.DUEL.odds(Toy.ZAP_GUARD).of(Quantity.DAMAGE)))
                    .isTrue();
        }
    }

    @Test
    void intervalsAreWilsonsAndStudentsWidened() {
        Sample<Integer> sample = new Sample<>(Map.of(0, 80L, 5, 20L), 100);

        assertEstimate(sample.chanceOf(5), 0.2, 0.133367, 0.288829);
        assertEstimate(sample.chanceOf(1), 0, 0, 0.036993);
        assertEstimate(sample.chance(value -> true), 1, 0.963007, 1);
        assertEstimate(sample.mean(value -> value), 1, 0.505121, 1.494879);
        assertEstimate(new Sample<>(Map.of(3, 5L), 9).mean(value -> value), 3, 2.615854, 3.384146);
        assertThat(new Sample<>(Map.of(3, 4L), 4).mean(value -> value).high()).isInfinite();
    }

    private static void assertEstimate(Sample.Estimate estimate, double... expected) {
        assertThat(new double[] {estimate.value(), estimate.low(), estimate.high()})
                .containsExactly(expected, within(1e-6));
    }

    @Test
    void stuckTrialsAreCountedAsEndlessEvenWithAnswersLeft() {
        Plan<ToySheet> plan = Plan.of(Toy.ZAP_GUARD).until(Measure.OUTCOME.is(Outcome.SUCCESS));
        Sample<Outcome> sample = Toy.DUEL.simulate(plan, 5_000, 2).of(Measure.OUTCOME);

        assertThat(sample.endless() / 5_000.0).isCloseTo(25.0 / 144, within(0.03));
        assertThat(Toy.DUEL.simulate(plan.withChoices(List.of("no")), 5_000, 2).of(Measure.OUTCOME))
                .isEqualTo(sample);
    }

    @Test
    void aPassThatOnlyTakesAnAnswerOrOnlyChangesASheetIsNotStuck() {
        Staged asks = Staged.of((table, action) -> Outcome.of(table.actor().accepts(Toy.PICK)));
        Plan<ToySheet> plan =
                asks.plan().until(Measure.OUTCOME.is(Outcome.SUCCESS)).withChoices(List.of("no", "no", "yes"));
        Staged bleeds = Staged.doing(0, table -> Toy.hurt(table.actor(), 1));

        assertThat(asks.scene().simulate(plan, 1, 1).of(Measure.OUTCOME).endless())
                .isZero();
        assertThat(bleeds.scene()
                        .simulate(bleeds.plan().until(ToySheet.DOWN.of("kira").is(true)), 1, 1)
                        .of(Measure.OUTCOME)
                        .endless())
                .isZero();
    }

    @Test
    void aTrialThatRollsForEverMeetsItsLimit() {
        Staged idle = Staged.reporting(0, table -> table.actor().roll(Dice.die(6), Toy.HURT));

        Errors.assertPastLimit(
                () -> idle.scene()
                        .simulate(idle.plan().until(ending -> false), 1, 1)
                        .of(Measure.OUTCOME),
                "a trial is not over at the limit of 1000000 steps; bound it with repeat, or ask for odds, which give the chance that play never ends");
    }

    @Test
    void reportsProgressAndCanBeInterrupted() {
        List<Double> shares = new ArrayList<>();
        Toy.DUEL.simulate(EXCHANGE, 600, 1).withProgress(shares::add).of(HP);
        assertThat(shares).isSorted().endsWith(1.0);

        Simulation<ToySheet> vast = Toy.DUEL
                .simulate(EXCHANGE, Simulation.MOST_TRIALS, 1)
                .withProgress(share -> Thread.currentThread().interrupt());
        assertThatThrownBy(() -> vast.of(HP))
                .isInstanceOf(CancellationException.class)
                .hasMessage("the simulation was interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void checksItsNumbers() {
        Simulation<ToySheet> one = Toy.DUEL.simulate(EXCHANGE, 1, 1).withThreads(1);

        Errors.assertBadInput(() -> one.withThreads(0), "trials and threads must be 1 or more, not 1 and 0");
        assertThatThrownBy(() -> Toy.DUEL.simulate(EXCHANGE, 0, 1))
                .hasMessageStartingWith("trials and threads must be 1 or more, not 0 and ");
        Errors.assertPastLimit(() -> one.withThreads(1_025), "the limit is 1024 threads, and 1025 is past it");
        Errors.assertPastLimit(
                () -> Toy.DUEL.simulate(EXCHANGE, Simulation.MOST_TRIALS + 1, 1),
                "the limit is 10000000000 trials, and 10000000001 is past it");
    }

    @Test
    void progressNeverFallsAndATrialPlaysExactlyItsRepeats() {
        Staged bleeds = Staged.doing(0, table -> Toy.hurt(table.actor(), 1));
        List<Double> shares = new ArrayList<>();
        Sample<Integer> sample = bleeds.scene()
                .simulate(bleeds.plan().repeat(3), 512, 1)
                .withProgress(shares::add)
                .of(ToySheet.HP.of("kira"));

        assertThat(sample.counts()).isEqualTo(Map.of(7, 512L));
        assertThat(shares).isSorted().endsWith(1.0);
    }

    @Test
    void aSampleOrdersItsValuesAndCountsThoseThatPassATest() {
        Map<Integer, Long> counts = new LinkedHashMap<>();
        List.of(3, -1, 2).forEach(value -> counts.put(value, 10L + value));
        Sample<Integer> sample = new Sample<>(counts, 50);

        assertThat(sample.counts().keySet()).containsExactly(-1, 2, 3);
        assertThat(sample.count(value -> value > 0)).isEqualTo(25);
        assertThat(sample.chance(value -> value > 0).value()).isEqualTo(0.5);
    }
}
