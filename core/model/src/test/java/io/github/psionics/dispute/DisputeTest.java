package io.github.psionics.dispute;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Request;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class DisputeTest {
    private record Archer(Effects effects) implements Sheet<Archer> {
        @Override
        public Archer withEffects(Effects others) {
            return new Archer(others);
        }
    }

    private static final Source SOURCE = new Source("range", "The Range");
    private static final Citation CITED = SOURCE.heading("Shooting");
    private static final Ruling<String> TIE = ruling("tie", "hit", "miss");
    private static final Ruling<String> GRAZE = ruling("graze", "0", "1");
    private static final Ruling<String> ARROW = ruling("arrow", "2d6", "1d6", "3d6", "1d8");
    private static final Quantity DRIFT = new Quantity("drift", "How far the wind takes it.");
    private static final Choice BRACE = Choice.of("brace", CITED.text("brace", "Does {0} brace?"));
    private static final ActionType<Archer> SHOOT = ActionType.<Archer>builder("shoot", CITED, "Beat 3 on a d6.")
            .addResults(Quantity.DAMAGE, DRIFT)
            .rule(DisputeTest::shoot)
            .build();
    private static final Scene<Archer> SCENE = Rulebook.<Archer>builder()
            .id("range")
            .summary("Archery.")
            .source(SOURCE)
            .blank(new Archer(Effects.NONE))
            .addOtherActions(SHOOT)
            .addRulings(TIE, GRAZE, ARROW)
            .build()
            .scene()
            .with("ann", new Archer(Effects.NONE));
    private static final Plan<Archer> SHOT = Plan.of(SHOOT.by("ann"));

    private static Ruling<String> ruling(String id, String... values) {
        Ruling<String> ruling = Ruling.of(id, CITED, "Which?", "Custom.");
        for (String value : values) {
            ruling = ruling.value(value, "It is " + value + ".");
        }
        return ruling;
    }

    private static Verdict shoot(Table<Archer> table, Action<Archer> action) {
        Creature<Archer> archer = table.actor();
        int needed = table.ruling(TIE).equals("hit") ? 3 : 4;
        if (archer.roll(Dice.die(6), CITED.text("aim", "the aim")) < needed) {
            table.report(Quantity.DAMAGE, Long.parseLong(table.ruling(GRAZE)));
            return Outcome.FAILURE;
        }
        int bonus = archer.accepts(BRACE) ? 100 : 0;
        int damage = archer.roll(Dice.parse(table.ruling(ARROW)), CITED.text("damage", "the damage")) + bonus;
        table.report(Quantity.DAMAGE, damage);
        table.report(DRIFT, archer.roll(Dice.die(6), CITED.text("drift", "the drift")));
        return Outcome.SUCCESS;
    }

    private static Dispute<Archer> fell(Integer... faces) {
        return Dispute.ofFaces(SCENE, SHOT, List.of(faces));
    }

    private static String told(Reading<Archer> reading) {
        return reading.progress()
                .fold(
                        done -> done.ending().get(Quantity.DAMAGE) + "/"
                                + done.ending().get(DRIFT),
                        awaiting -> "needs " + ((Request.ForDice) awaiting.request()).missing());
    }

    private static List<String> rulings(List<RulingAtIssue<Archer>> points) {
        return points.stream().map(point -> point.ruling().id()).toList();
    }

    @Test
    void listsOnlyTheRulingsThatMattered() {
        assertThat(rulings(fell(3, 2, 5, 6).points())).containsExactly("tie", "arrow");
        assertThat(rulings(fell(4, 2, 5, 6).points())).containsExactly("arrow");
        assertThat(rulings(fell(1).points())).containsExactly("graze");
        assertThat(fell(1).points(List.of(Measure.OUTCOME))).isEmpty();
    }

    @Test
    void givesEachRollTheFacesThatFellForIt() {
        assertThat(fell(4, 2, 5, 6).points().get(0).readings().values().stream().map(DisputeTest::told))
                .containsExactly("7/6", "2/6", "needs 1d6", "needs 1d8");
    }

    @Test
    void usesSpareFacesWhereTheyFit() {
        assertThat(told(fell(4, 2, 5, 6, 1).under(ARROW.to("3d6")))).isEqualTo("8/6");
        assertThat(told(fell(4, 2, 5, 6, 8).under(ARROW.to("1d8")))).isEqualTo("8/6");
        assertThat(told(fell(4, 2, 5, 6, 8).under(ARROW.to("3d6")))).isEqualTo("needs 1d6");
    }

    @Test
    void aMissInOneStepDoesNotHandItsDiceToTheNext() {
        Dispute<Archer> twice = Dispute.ofFaces(SCENE, SHOT.repeat(2), List.of(3, 1, 1, 1, 6, 5, 5, 2));
        assertThat(told(twice.under(TIE.to("miss")))).isEqualTo("10/2");
    }

    @Test
    void aTotalServesOnlyAsManyDice() {
        Dispute<Archer> dispute = Dispute.ofTotals(SCENE, SHOT, List.of(4, 7, 6));
        assertThat(told(dispute.under(TIE.to("miss")))).isEqualTo("7/6");
        assertThat(told(dispute.under(ARROW.to("1d6")))).isEqualTo("needs 1d6");
    }

    @Test
    void choicesCarryOverAndMayGoUnused() {
        Dispute<Archer> dispute = Dispute.ofFaces(SCENE, SHOT.withChoices(List.of("yes")), List.of(3, 2, 5, 6));
        assertThat(told(dispute.under(ARROW.to("1d6")))).isEqualTo("102/6");
        assertThat(told(dispute.under(TIE.to("miss")))).isEqualTo("0/0");
    }

    @Test
    void theVerdictMayBeShortOfDice() {
        assertThat(told(fell(3).verdict())).isEqualTo("needs 2d6");
        assertThat(rulings(fell(3).points())).containsExactly("tie", "arrow");
        assertThat(fell().points()).isEmpty();
    }

    @Test
    void aClaimMayNeedARulingThatOnlyAnotherReadingConsults() {
        ClaimSupport<Archer> support = fell(3, 2, 5, 6).check(Quantity.DAMAGE.is(1L));
        assertThat(support.upheld()).isFalse();
        assertThat(support.exhaustive()).isTrue();
        assertThat(support.supporting().stream().map(Reading::changes))
                .containsExactly(TIE.to("miss").and(GRAZE.to("1")));
        assertThat(support.undecided().stream().map(Reading::changes))
                .containsExactly(ARROW.to("3d6"), ARROW.to("1d8"));
        assertThat(fell(3, 2, 5, 6).check(Quantity.DAMAGE.is(7L)).upheld()).isTrue();
    }

    @Test
    void tellsHowFarAReadingMovesTheOddsWithinABudget() {
        Dispute<Archer> dispute = fell(3, 2, 5, 6);
        Reading<Archer> strict = dispute.under(TIE.to("miss"));
        List<OddsShifts.Shift> shifts = dispute.stakes(List.of(Measure.OUTCOME), Budget.STANDARD)
                .under(strict)
                .get();
        assertThat(shifts.get(0).distance()).isEqualTo(BigFraction.of(1, 6));
        assertThat(dispute.stakes(List.of(DRIFT), Budget.of(1)).under(strict)).isEmpty();
    }

    @Test
    void aRulingMattersOnlyToTheMeasuresThatItMoves() {
        assertThat(rulings(fell(1).points(List.of(Quantity.DAMAGE)))).containsExactly("graze");
        assertThat(fell(1).points().get(0).meaning("1").with()).hasToString("It is 1.");
    }

    @Test
    void aSpareTotalServesARollThatItFits() {
        Dispute<Archer> dispute = Dispute.ofTotals(SCENE, SHOT, List.of(4, 7, 6, 11));

        assertThat(dispute.unused()).containsExactly(11);
        assertThat(told(dispute.under(ARROW.to("3d6")))).isEqualTo("11/6");
        assertThat(told(dispute.under(ARROW.to("1d8")))).isEqualTo("needs 1d8");
    }

    @Test
    void aSpareAnswerServesAQuestionThatOnlyAnotherReadingAsks() {
        Scene<Archer> strict = SCENE.withRulings(TIE.to("miss"));
        assertThat(Stream.of(List.of("yes"), List.of("left"), List.<String>of())
                        .map(answers -> Dispute.ofFaces(strict, SHOT.withChoices(answers), List.of(3, 2, 5, 6)))
                        .map(dispute -> told(dispute.under(TIE.to("hit")))))
                .containsExactly("107/6", "7/6", "7/6");
    }

    @Test
    void aReadingMayPlayMoreStepsThanTheVerdict() {
        Plan<Archer> untilHit = SHOT.until(Measure.OUTCOME.is(Outcome.SUCCESS));
        Dispute<Archer> dispute = Dispute.ofFaces(SCENE, untilHit, List.of(3, 2, 5, 6, 4, 1, 1, 3));
        assertThat(told(dispute.under(TIE.to("miss")))).isEqualTo("2/3");
    }

    @Test
    void theStakesAssumeThatEachPlayerChoosesAsBefore() {
        Plan<Archer> plan = Plan.of(SHOOT.by("ann"), SHOOT.by("bob")).withChoices(List.of("no", "yes"));
        Dispute<Archer> dispute =
                Dispute.ofFaces(SCENE.with("bob", new Archer(Effects.NONE)), plan, List.of(4, 1, 1, 1, 4, 1, 1, 1));
        Measure<Object, Boolean> braced = Quantity.DAMAGE.map(damage -> damage > 100);

        assertThat(dispute.stakes(List.of(braced), Budget.STANDARD)
                        .under(dispute.under(TIE.to("miss")))
                        .get()
                        .get(0)
                        .distance())
                .isEqualTo(BigFraction.of(1, 6));
    }

    @Test
    void aBriefAccountLeadsWithTheVerdictAndTheAnswerToTheClaim() {
        assertThat(fell(1).brief("damage=1", Quantity.DAMAGE.is(1L)))
                .map(Message::toString)
                .containsExactly(
                        "Verdict: ann: shoot: failure, damage 0",
                        "The claim damage=1 holds only under other rulings: graze=1.",
                        "If graze were 1: ann: shoot: failure, damage 1");
        assertThat(fell(1).check(Quantity.DAMAGE.is(0L)).answer("x"))
                .hasToString("The claim x holds under the rulings in force.");
        assertThat(fell(1).check(Quantity.DAMAGE.is(5L)).answer("x"))
                .hasToString("The claim x holds under no reading.");
        assertThat(fell().brief())
                .map(Message::toString)
                .containsExactly(
                        "Verdict: more dice are needed. ann is to roll 1d6 for the aim.",
                        "No ruling changes this result so far.");
    }

    @Test
    void thereIsAVerdictThoughAnotherReadingNeedsAParameter() {
        Param<Integer> wind = Param.number("wind", "How hard it blows.", 0, 9);
        ActionType<Archer> lob = SHOOT.toBuilder()
                .addOptional(wind)
                .rule((table, action) -> Outcome.of(table.ruling(TIE).equals("hit") || action.get(wind) > 0))
                .build();
        Dispute<Archer> dispute = Dispute.ofFaces(
                SCENE.rulebook().withAction(lob).scene().with("ann", new Archer(Effects.NONE)),
                Plan.of(lob.by("ann")),
                List.of());

        assertThat(dispute.brief("failure", Measure.OUTCOME.is(Outcome.FAILURE)))
                .map(Message::toString)
                .containsExactly(
                        "Verdict: ann: shoot: success",
                        "The claim failure holds under no reading so far.",
                        "If tie were miss, it could not be played as given: wind: missing, but shoot needs it. How hard it blows.");
        assertThat(dispute.points().get(0).readings()).containsOnlyKeys("hit");
    }
}
