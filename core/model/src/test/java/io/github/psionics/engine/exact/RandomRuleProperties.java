package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Step;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.effect.Duration;
import io.github.psionics.engine.exact.RandomRule.Op;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Odds;
import io.github.psionics.play.Policy;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.ActionType;
import io.github.psionics.toy.BruteForce;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;

/** Each short cut that exact odds take, against replaying every face. */
@PropertyDefaults(tries = 150, edgeCases = EdgeCasesMode.NONE)
class RandomRuleProperties {
    private static final List<Measure<? super ToySheet, ?>> MEASURES = List.of(
            Measure.OUTCOME,
            RandomRule.SEEN,
            Measure.both(RandomRule.SUMS.get(0), RandomRule.SUMS.get(1)),
            Measure.<ToySheet, Integer, Long>both(ToySheet.HP.of("c1"), RandomRule.SUMS.get(0)),
            Measure.<ToySheet, Tuple2<Integer, Integer>, Long>both(
                    Measure.both(ToySheet.HP.of("c2"), ToySheet.HP.of("kira")), RandomRule.SEEN));

    private static final Policy<ToySheet> WHEN_HURT = (scene, question) ->
            Option.some((scene.sheet(question.who()).hp() + scene.sheet("c3").hp()) % 2 == 0 ? "yes" : "no");

    @Provide
    Arbitrary<RandomRule> questions() {
        return RandomRule.any(150, List.of(Op.CHECK), Op.CHECK, Op.ASK, Op.ASK, Op.ASK, Op.CONTEST, Op.SKIP_IF_ODD);
    }

    @Provide
    Arbitrary<RandomRule> crowds() {
        return RandomRule.any(
                150,
                List.of(Op.CHECK, Op.EACH, Op.SUM),
                Op.EACH,
                Op.SUM,
                Op.SUM,
                Op.GET,
                Op.REPORT,
                Op.REPORT,
                Op.APPLY,
                Op.ASK,
                Op.READ,
                Op.WRITE,
                Op.EVERYONE,
                Op.REPEAT);
    }

    @Provide
    Arbitrary<RandomRule> repeats() {
        return RandomRule.any(150, List.of(Op.CHECK, Op.REPEAT), Op.REPEAT, Op.REROLL, Op.ASK, Op.READ, Op.AMOUNT);
    }

    @Provide
    Arbitrary<RandomRule> anything() {
        return RandomRule.any(150, List.of(Op.CHOOSE), Op.values());
    }

    @Provide
    Arbitrary<RandomRule> smallCrowds() {
        return RandomRule.any(
                16, List.of(Op.EACH, Op.SUM, Op.REPORT), Op.APPLY, Op.GET, Op.SUM, Op.CHOOSE, Op.EVERYONE);
    }

    @Provide
    Arbitrary<RandomRule> tiny() {
        return RandomRule.any(
                3, List.of(Op.AMOUNT), Op.AMOUNT, Op.REROLL, Op.CHOOSE, Op.EVERYONE, Op.READ, Op.SKIP_IF_ODD);
    }

    @Property(seed = "1", tries = 300)
    void rollsAnswerAnyQuestionsInAnyOrder(@ForAll("questions") RandomRule rule) {
        assertExact(rule);
    }

    @Property(seed = "2", tries = 400)
    void countedCrowdsEqualListedOnes(@ForAll("crowds") RandomRule rule) {
        assertExact(rule);
    }

    @Property(seed = "3")
    void mergedRepeatsEqualUnrolledOnes(@ForAll("repeats") RandomRule rule) {
        assertExact(rule);
    }

    @Property(seed = "4")
    void listedAnswersComeFirstAndThenThePolicy(
            @ForAll("anything") RandomRule rule, @ForAll @IntRange(max = 3) int listed) {
        Staged staged = Staged.of(RandomRule.CROWD, rule);
        assertExact(
                staged.scene(),
                staged.plan().withChoices(List.of("yes", "no", "yes").subList(0, listed)),
                WHEN_HURT);
    }

    @Property(seed = "5", tries = 80)
    void crowdsCarryOverSeveralSteps(
            @ForAll("smallCrowds") RandomRule first, @ForAll("smallCrowds") RandomRule second, @ForAll boolean stops) {
        List<ActionType<ToySheet>> types = List.of(Toy.type("first", first), Toy.type("second", second));
        Plan<ToySheet> plan =
                Plan.of(types.get(0).by("kira"), Host.endRound(), types.get(1).by("kira"));
        assertExact(
                Toy.scene(RandomRule.CROWD, types),
                stops ? plan.repeat(1).until(RandomRule.SUMS.get(0).atLeast(5)) : plan,
                Policy.defaults());
    }

    @Property(seed = "6", tries = 100)
    void boundedRepeatsWithTacticsAndConditions(
            @ForAll("tiny") RandomRule first,
            @ForAll("tiny") RandomRule second,
            @ForAll @IntRange(max = 2) int passes,
            @ForAll @IntRange(min = 4, max = 10) int floor) {
        List<ActionType<ToySheet>> types = List.of(Toy.type("first", first), Toy.type("second", second));
        Step<ToySheet> tactic = scene -> types.get(
                        Math.floorMod(scene.sheet("c0").hp() + scene.sheet("c1").hp(), 2))
                .by("kira");
        Plan<ToySheet> plan = Plan.of(types.get(0).by("kira"), tactic)
                .repeat(passes)
                .until(ToySheet.HP.of("c1").atMost(floor))
                .until(ToySheet.HP.of("c2").atMost(floor - 1))
                .withChoices(List.of("yes", "no"));
        assertExact(Toy.scene(RandomRule.CROWD, types), plan, WHEN_HURT);
    }

    @Property(seed = "7", tries = 400)
    void aRollEqualsTheReplayOfItsFaces(@ForAll("anything") RandomRule rule, @ForAll long seed) {
        Staged staged = Staged.of(RandomRule.CROWD, rule);
        Result<ToySheet> rolled = staged.scene().roll(staged.action(), SeededDice.of(seed), WHEN_HURT);
        ScriptedDice dice = ScriptedDice.faces(rolled.faces());
        Result<ToySheet> replayed =
                staged.scene().play(staged.plan(), dice, WHEN_HURT).results().get(0);

        assertThat(dice.unused()).isEmpty();
        assertThat(replayed.scene()).isEqualTo(rolled.scene());
        assertThat(replayed.values()).isEqualTo(rolled.values());
        assertThat(replayed.outcome()).isEqualTo(rolled.outcome());
    }

    @Property(seed = "8")
    void aRefusalUndoesWhateverCameBeforeIt(@ForAll("anything") RandomRule rule, @ForAll long seed) {
        Staged staged = Staged.of(RandomRule.CROWD, (table, action) -> {
            rule.resolve(table, action);
            table.actor().gain(Toy.DAZED.lasting(Duration.untilUsed()));
            table.actor().lose(Toy.DAZED);
            table.actor().pays(1, "focus", Toy.PRICE);
            return table.actor().refuse(Toy.DRAINED, 0);
        });
        Result<ToySheet> result = staged.scene().roll(staged.action(), SeededDice.of(seed));

        assertThat(result.scene()).isSameAs(staged.scene());
        assertThat(result.values()).isEmpty();
        assertThat(List.of(result.costs(), result.started(), result.expired(), result.changes()))
                .allMatch(List::isEmpty);
        assertThat(Toy.texts(result.explain())).containsExactly("kira has 0 focus.");
        assertThat(staged.odds().of(ToySheet.HP.of("c1")).chanceOf(10)).isEqualTo(BigFraction.ONE);
    }

    private static void assertExact(RandomRule rule) {
        Staged staged = Staged.of(RandomRule.CROWD, rule);
        assertExact(staged.scene().with("c2", ToySheet.BLANK.withHp(8)), staged.plan(), Policy.defaults());
    }

    private static void assertExact(Scene<ToySheet> scene, Plan<ToySheet> plan, Policy<ToySheet> policy) {
        BruteForce oracle = new BruteForce(scene, plan, policy);
        Odds<ToySheet> odds = scene.odds(plan).withPolicy(policy);
        Forecast forecast = odds.forecast(MEASURES);
        for (int index = 0; index < MEASURES.size(); index++) {
            Distribution<?> alone = odds.of(MEASURES.get(index));
            assertThat(alone.chances()).as("measure %d", index).isEqualTo(oracle.of(MEASURES.get(index)));
            assertThat(alone.chance(value -> true)).isEqualTo(BigFraction.ONE);
            assertThat(forecast.distributions().get(index)).isEqualTo(alone);
            assertThat((Distribution<?>) forecast.of(MEASURES.get(index))).isEqualTo(alone);
        }
        assertThat(forecast.meanRepeats().get())
                .isEqualTo(oracle.meanPasses(plan.steps().size()));
        assertThat(forecast.endlessChance()).isEqualTo(BigFraction.ZERO);
    }
}
