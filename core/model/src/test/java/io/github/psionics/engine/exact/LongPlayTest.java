package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Host;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Odds;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class LongPlayTest {
    private static final Staged WALK =
            Staged.doing(0, table -> Toy.hurt(table.actor(), 2L * table.actor().roll(Dice.die(2), Toy.HURT) - 3));
    private static final Plan<ToySheet> UNBOUNDED =
            WALK.plan().until(ToySheet.HP.of("kira").atMost(0));

    @Test
    void theGamblersRuinHasItsKnownOddsAndLength() {
        Odds<ToySheet> odds =
                WALK.scene().odds(UNBOUNDED.until(ToySheet.HP.of("kira").atLeast(130)));

        assertThat(odds.chance(ToySheet.DOWN.of("kira").is(true))).isEqualTo(BigFraction.of(12, 13));
        assertThat(odds.meanRepeats().get()).isEqualTo(BigFraction.of(10 * 120));
    }

    @Test
    void weightsOutgrowALong() {
        assertThat(WALK.scene().odds(WALK.plan().repeat(150)).of(ToySheet.HP.of("kira")))
                .isEqualTo(Dice.of(150, 2).distribution().numeric(sum -> 10 - (2 * sum - 450)));
    }

    @Test
    void aLongRunOfRollsInOneActionStaysCheap() {
        Staged run = Staged.doing(
                0,
                table -> table.actor().repeat(100, kira -> {
                    Toy.hurt(kira, kira.roll(Dice.die(3), Toy.HURT));
                    return true;
                }));

        assertThat(run.odds().of(ToySheet.HP.of("kira")).numeric(hp -> 10 - hp))
                .isEqualTo(Dice.of(100, 3).distribution());
    }

    @Test
    void playThatMayNeverEndSaysHowLikelyThatIs() {
        Plan<ToySheet> plan = Plan.of(Toy.ZAP_GUARD).until(Measure.OUTCOME.is(Outcome.SUCCESS));

        assertThat(Toy.DUEL.odds(plan).endlessChance()).isEqualTo(BigFraction.of(25, 144));
        assertThat(Toy.DUEL.odds(plan).meanRepeats().isEmpty()).isTrue();
        assertThat(Toy.DUEL.odds(plan).of(Quantity.DAMAGE).mean()).isEqualTo(BigFraction.of(5, 2));
    }

    @Test
    void aConditionThatAlreadyHoldsPlaysNothing() {
        Plan<ToySheet> plan = WALK.plan().until(ToySheet.HP.of("kira").atLeast(10));

        assertThat(WALK.scene().odds(plan).meanRepeats().get()).isEqualTo(BigFraction.ZERO);
        assertThat(WALK.scene().odds(plan).of(Measure.OUTCOME).values()).containsExactly(Outcome.REFUSED);
        assertThat(WALK.scene().odds(plan).of(Quantity.DAMAGE).values()).containsExactly(0L);
    }

    @Test
    void statesMergeAcrossStepsThatChangeWhoIsPresent() {
        Plan<ToySheet> plan = Plan.of(
                        Host.enter("cat", ToySheet.BLANK),
                        Host.startCombat(),
                        WALK.action(),
                        Host.exit("cat"),
                        Host.endCombat())
                .until(ToySheet.HP.of("kira").atMost(8))
                .until(ToySheet.HP.of("kira").atLeast(11));

        assertThat(WALK.scene().odds(plan).of(ToySheet.HP.of("kira")).chanceOf(8))
                .isEqualTo(BigFraction.of(1, 3));
    }

    @Test
    void endlessStatesMeetTheBudgetWithProgressOnTheWay() {
        List<Double> shares = new ArrayList<>();

        Errors.assertPastLimit(
                () -> WALK.scene()
                        .odds(UNBOUNDED)
                        .withBudget(Budget.of(300_000).withProgress(shares::add))
                        .meanRepeats(),
                "these exact odds are past the limit on work (a budget of 300000 units); use estimate or simulate, ask about less, or raise the budget");
        assertThat(shares).hasSizeBetween(5, 20).isSorted().allMatch(share -> share > 0 && share <= 1);
        assertThat(shares.get(shares.size() - 1)).isGreaterThan(0.8);
        Errors.assertBadInput(() -> Budget.of(0), "the work of a budget must be 1 or more, not 0");
        assertThat(Budget.of(1).work()).isEqualTo(1);
    }

    @Test
    void hugeDiceMeetTheBudget() {
        Staged huge = Staged.reporting(0, table -> table.actor().roll(Dice.of(1000, 1_000_000), Toy.HURT));

        assertThatThrownBy(() -> huge.odds().of(Quantity.DAMAGE))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("simulate");
    }

    @Test
    void workCanBeInterruptedAndTheFlagIsKept() {
        Budget budget =
                Budget.STANDARD.withProgress(share -> Thread.currentThread().interrupt());

        assertThatThrownBy(() -> WALK.scene().odds(UNBOUNDED).withBudget(budget).meanRepeats())
                .isInstanceOf(CancellationException.class)
                .hasMessage("the odds were interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aRuleThatKeepsStateIsCaught() {
        AtomicInteger runs = new AtomicInteger();
        Staged impure = Staged.reporting(
                0, table -> runs.getAndIncrement() == 0 ? table.actor().roll(Dice.die(6), Toy.HURT) : 0);

        assertThatThrownBy(() -> impure.odds().of(Quantity.DAMAGE))
                .hasMessage("a rule took another course with the same dice, so it is not pure");
    }

    @Test
    void aBadStepIsNamedOnEveryRoute() {
        Plan<ToySheet> plan = Plan.of(Toy.ZAP_GUARD, Toy.ZAP.by("kira").at("gaurd"));
        String message = "steps[1]: unknown creature \"gaurd\"; did you mean \"guard\"?";

        Errors.assertBadInput(() -> Toy.DUEL.odds(plan).of(Measure.OUTCOME), message);
        Errors.assertBadInput(() -> Toy.DUEL.simulate(plan, 1, 1).of(Measure.OUTCOME), message);
        Errors.assertBadInput(
                () -> Toy.DUEL.play(plan, DiceSource.random(SeededDice.of(1)), Policy.defaults()), message);
    }

    @Test
    void aStateIsKnownAgainHoweverItWasReached() {
        ActionType<ToySheet> flip = Toy.type("flip", (table, action) -> {
            for (Creature<ToySheet> each : table.creatures(List.of("c0", "c4"))) {
                each.set(each.sheet().withHp(each.roll(Dice.die(2), Toy.HURT)));
            }
            return Outcome.SUCCESS;
        });
        Plan<ToySheet> plan = Plan.<ToySheet>of(flip.by("kira"), Host.startCombat(), flip.by("kira"), Host.endCombat())
                .until(ToySheet.HP.of("c0").atMost(1).and(ToySheet.HP.of("c4").atMost(1)));

        assertThat(Toy.scene(5, List.of(flip))
                        .odds(plan)
                        .withBudget(Budget.of(50_000))
                        .meanRepeats())
                .contains(BigFraction.of(16, 7));
    }

    @Test
    void statesWithOneHashStayApart() {
        List<ToySheet> twins = Stream.of("Aa", "BB")
                .map(motto -> ToySheet.BLANK.withProfile(
                        new Profile(Profile.Mood.CALM, false, Option.none(), List.of(), Map.of(), motto)))
                .toList();
        assertThat(twins.get(0)).hasSameHashCodeAs(twins.get(1));
        Staged staged = Staged.doing(
                0, table -> table.actor().set(twins.get(table.actor().roll(Dice.die(2), Toy.HURT) - 1)));

        assertThat(staged.scene()
                        .odds(Plan.<ToySheet>of(staged.action(), Host.endRound()))
                        .chance(ending -> ending.sheet("kira").equals(twins.get(0))))
                .isEqualTo(BigFraction.of(1, 2));
    }

    @Test
    void playThatExplainsTooMuchMeetsItsLimit() {
        Staged wordy = Staged.doing(
                0,
                table -> IntStream.range(0, Limits.ROLLS / 2)
                        .forEach(line -> table.actor().note(Toy.PRICE)));

        Errors.assertPastLimit(
                () -> wordy.scene().play(wordy.plan().repeat(4), DiceSource.pausing(), Policy.defaults()),
                "play is not over at the limit of 10000 steps or 200000 lines of explanation;"
                        + " bound it with repeat, or ask for odds or simulate");
    }
}
