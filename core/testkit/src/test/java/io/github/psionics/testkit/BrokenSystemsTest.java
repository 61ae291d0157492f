package io.github.psionics.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Trigger;
import io.github.psionics.testkit.Spark.Mind;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each check of the contract fails on a system that is broken in its way. */
class BrokenSystemsTest {
    private static PsionicSystemContract<Mind> contract(Rulebook<Mind> rules) {
        return new PsionicSystemContract<>(rules) {};
    }

    static void assertBreach(Rulebook<Mind> rules, Consumer<PsionicSystemContract<Mind>> check, String... words) {
        assertThatThrownBy(() -> check.accept(contract(rules)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(words);
    }

    static void charge(Creature<Mind> creature, int charge) {
        creature.set(creature.sheet().withCharge(charge));
    }

    @Test
    void aStrayExceptionNamesTheSystemTheStepAndTheScene() {
        assertBreach(
                Spark.doing(actor -> charge(actor, 1 / actor.sheet().hidden())),
                PsionicSystemContract::rulesArePure,
                "threw java.lang.ArithmeticException",
                "system: spark",
                "step: odd by ",
                "scene: spark",
                "=Mind[charge=");
    }

    @Test
    void faultyDeclarations() {
        Ruling<Integer> lone =
                Ruling.<Integer>of("lone", Spark.CITED, "Why?", "").value(1, "One.");
        Rulebook<Mind> rules = Spark.RULES.toBuilder()
                .rulings(List.of(lone))
                .addEffects(Spark.LIT)
                .addPowers(new Power.Activated<>("idle", Spark.CITED.source().heading(" "), "Nothing.", List.of()))
                .build();

        assertBreach(
                rules,
                PsionicSystemContract::declarationsAreComplete,
                "lit is declared twice",
                "the rulebook lacks the ruling target of spark",
                "idle lacks a citation",
                "the power idle has no use",
                "lone lacks a citation",
                "the ruling lone has fewer than two values");
    }

    @Test
    void whatPlayNeverReachesUnlessHinted() {
        Rulebook<Mind> rules =
                Spark.with((table, action) -> table.actor().sheet().charge() == 7_777
                        ? Outcome.SUCCESS
                        : table.actor().refuse(Spark.EMPTY));
        Rulebook<Mind> worse = rules
                .withPower(
                        Power.reaction("dodge", Spark.CITED, "Never offered.", Trigger.<Spark.Mind, Boolean>of("never"))
                                .question(Spark.TRY)
                                .response((target, dodged) -> true)
                                .build())
                .toBuilder()
                .addRulings(Ruling.<Integer>of("idle", Spark.CITED, "Which?", "Either.")
                        .value(1, "One.")
                        .value(2, "Two."))
                .build();

        assertBreach(
                worse,
                PsionicSystemContract::everyActionIsReachable,
                "spark: never reached (mend ableTo, or give hints): dodge; odd");
        assertBreach(
                worse,
                PsionicSystemContract::everyValueOfEveryRulingMatters,
                "changed no result (give hints, if they can): idle=2");
        new PsionicSystemContract<>(
                rules,
                new Hints<>(
                        List.of(rules.blank().withCharge(7_777)),
                        List.of(rules.action("odd").by("bob")))) {}.everyActionIsReachable();
    }

    @Test
    void aRuleThatKeepsState() {
        AtomicInteger runs = new AtomicInteger();
        Rulebook<Mind> rules = Spark.doing(actor -> charge(actor, runs.incrementAndGet()));

        assertBreach(rules, PsionicSystemContract::rulesArePure, "the same dice gave two results");
        assertBreach(rules, PsionicSystemContract::resultsReplay, "replaying the faces gave another result");
        assertBreach(rules, PsionicSystemContract::playCanPauseAnywhere, "pausing at every die gave another result");
        assertBreach(rules, PsionicSystemContract::oddsMatchPlay, "the odds give no chance to what was rolled");
    }

    @Test
    void aRepeatThatKeepsStateOffTheSheet() {
        assertBreach(
                Spark.doing(actor -> {
                    int[] highest = {0};
                    actor.repeat(2, self -> {
                        highest[0] = Math.max(highest[0], self.roll(Dice.die(3), Spark.TRY));
                        return true;
                    });
                    charge(actor, highest[0]);
                }),
                PsionicSystemContract::oddsMatchPlay,
                "the odds ");
    }

    @Test
    void stateOutsideTheFields() {
        assertBreach(
                Spark.doing(actor -> actor.set(new Mind(1, 1, Effects.NONE))),
                PsionicSystemContract::scenesSurviveJson,
                "saving changed");
    }

    @Test
    void aRefusalAfterDice() {
        assertBreach(
                Spark.with((table, action) -> table.actor().roll(Dice.die(6), Spark.TRY) > 3
                        ? Outcome.SUCCESS
                        : table.actor().refuse(Spark.EMPTY)),
                PsionicSystemContract::refusalsCostNothing,
                "refused after rolling dice");
    }

    @Test
    void whatIsUsedButNotDeclared() {
        assertBreach(
                Spark.doing(actor -> actor.table().report(Quantity.DAMAGE, 1)),
                PsionicSystemContract::whatIsUsedIsDeclared,
                "undeclared result damage");
        assertBreach(
                Spark.doing(actor -> actor.table().ruling(Spark.TARGET)),
                PsionicSystemContract::whatIsUsedIsDeclared,
                "undeclared ruling target");
        assertBreach(
                Spark.RULES.toBuilder().effects(List.of()).build(), PsionicSystemContract::whatIsUsedIsDeclared, "lit");
    }

    @Test
    void faultyWording() {
        Rulebook<Mind> rules = Spark.doing(actor -> actor.note(Spark.CITED.text("empty", "{0} has {1}.")));

        assertBreach(rules, PsionicSystemContract::clauseKeysAreUnique, "spark.empty is both");
        assertBreach(rules, PsionicSystemContract::placeholdersAreFilled, "a placeholder is left in: ", " has {1}.");
    }

    @Test
    void aSuccessRollThatIsNoCheck() {
        assertBreach(
                Spark.with((table, action) -> Outcome.of(table.actor().roll(Dice.die(6), Spark.TRY) > 3)),
                PsionicSystemContract::everySuccessRollIsACheck,
                "a roll that is not a Check decides success");
    }

    @Test
    void optionsThatThrow() {
        assertBreach(
                Spark.doing(actor -> {
                    throw new BadInputException("it names no parameter");
                }),
                PsionicSystemContract::optionsNeverThrow,
                "it names no parameter");
    }

    @Test
    void aCostThatIsReportedAndNeverPaid() {
        assertBreach(
                Spark.doing(actor -> actor.pays(1, "mana", Spark.TRY)),
                PsionicSystemContract::reportedCostsArePaid,
                "never paid: mana for odd");
        assertBreach(
                Spark.doing(actor -> actor.pays(1, "satisfaction", Spark.TRY)),
                PsionicSystemContract::reportedCostsArePaid,
                "never paid: satisfaction for odd");
        contract(Spark.doing(actor -> actor.pays(1, "full-round action", Spark.TRY)))
                .reportedCostsArePaid();
        assertBreach(
                Spark.doing(actor -> {
                    actor.pays(1, "charge", Spark.TRY);
                    actor.renew(Spark.LIT.lasting(Duration.seconds(60)));
                }),
                PsionicSystemContract::reportedCostsArePaid,
                "never paid: charge for odd");
    }

    @Test
    void oddsThatAreTooLargeToCompareAreCounted() {
        Rulebook<Mind> rules = Spark.doing(actor -> {
            for (int roll = 0; roll < 4; roll++) {
                actor.roll(Dice.die(20), Spark.TRY, total -> 0);
            }
        });
        OddsLaws<Mind> laws = new OddsLaws<>();
        laws.matchPlay(new Move<>(
                rules.scene().with("ann", rules.blank()), rules.action("odd").by("ann"), 1));

        assertThat(laws.comparedAny()).isFalse();
        assertThat(laws.toString()).contains("too many dice=1");
        assertThat(contract(rules).compareOdds()).containsExactly("odd");
    }

    @Test
    void aRunnerThatDoesNotKnowJqwikStillFindsTheFault() {
        assertThatThrownBy(contract(Spark.doing(actor -> actor.pays(1, "mana", Spark.TRY)))::testEverything)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("never paid");
    }
}
