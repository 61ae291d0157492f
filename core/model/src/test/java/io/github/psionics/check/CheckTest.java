package io.github.psionics.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class CheckTest {
    private static final Formula TWO_DICE = Formula.of(Dice.of(2, 6));
    private static final Formula SKILLED =
            TWO_DICE.plus("Skill", 2).plus("Nothing", 0).plus("Wound", -1);
    private static final Formula SCORE = Formula.fixed("Score", 8).plus("Wound", -1);

    private static List<String> told(Check check, Consumer<Roll> questions, int... faces) {
        return Toy.texts(Staged.doing(0, table -> questions.accept(table.actor().check(check, Toy.AIM)))
                .replay(faces)
                .explain());
    }

    private static String verdict(Check check, int... faces) {
        List<String> lines = told(check, Roll::tier, faces);
        return lines.get(lines.size() - 1);
    }

    @Test
    void eachMechanicHasItsChanceAndItsCase() {
        List<Check> checks = List.of(
                Check.meet(SKILLED, 9),
                Check.tiers(TWO_DICE, List.of(10, 12)),
                Check.rollUnder(Dice.die(20), SCORE, Tie.DEFENDER),
                Check.opposed(TWO_DICE, "foe", TWO_DICE, Tie.ACTOR),
                Check.percent(35),
                Check.automatic());

        assertThat(checks.stream().map(Check::chance))
                .containsExactly(
                        BigFraction.of(5, 12),
                        BigFraction.of(1, 6),
                        BigFraction.of(3, 10),
                        BigFraction.of(721, 1296),
                        BigFraction.of(7, 20),
                        BigFraction.ONE);
        assertThat(checks.stream()
                        .<Integer>map(check -> check.fold(it -> 0, it -> 1, it -> 2, it -> 3, it -> 4, it -> 5)))
                .containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void aFormulaKeepsItsLabels() {
        assertThat(SKILLED)
                .hasToString("2d6 + 2 (Skill) - 1 (Wound)")
                .isEqualTo(TWO_DICE.plus("Skill", 2).plus("Wound", -1))
                .hasSameHashCodeAs(TWO_DICE.plus("Skill", 2).plus("Wound", -1))
                .isNotEqualTo(TWO_DICE.plus("Skill", 1));
        assertThat(TWO_DICE).isNotEqualTo(Formula.of(Dice.die(6)));
        assertThat(SKILLED.modifiers())
                .containsExactly(new Formula.Modifier("Skill", 2), new Formula.Modifier("Wound", -1));
    }

    @Test
    void malformedChecksAreRejected() {
        Errors.assertBadInput(
                () -> Check.tiers(TWO_DICE, List.of()), "thresholds must be one or more rising numbers, not []");
        Errors.assertBadInput(
                () -> Check.tiers(TWO_DICE, List.of(4, 4, 5)),
                "thresholds must be one or more rising numbers, not [4, 4, 5]");
        Errors.assertBadInput(
                () -> Check.rollUnder(Dice.die(6), TWO_DICE, Tie.ACTOR), "limit must be a fixed number, not 2d6");
        Errors.assertPastLimit(
                () -> SKILLED.plus("Luck", 1_000_000_000),
                "the modifier Luck (1000000000) takes a roll past the limit of 1000000000 either way");
        Errors.assertPastLimit(
                () -> TWO_DICE.plus("Luck", -1_000_000_001),
                "the modifier Luck (-1000000001) takes a roll past the limit of 1000000000 either way");
    }

    @Test
    void extremeNumbersDoNotOverflow() {
        Formula most = Formula.of(Dice.of(1000, 1_000_000)).plus("Luck", 1_000_000_000);
        Formula least = Formula.fixed("Luck", -1_000_000_000);
        Staged staged = Staged.doing(0, table -> {
            Roll low = table.actor().check(Check.meet(least, 0), Toy.AIM);
            Roll high = table.actor().check(Check.meet(most, 0), Toy.AIM);
            assertThat(List.of(
                            low.atLeast(Long.MAX_VALUE),
                            high.atLeast(Long.MIN_VALUE),
                            high.holdsAgainst("foe", least, Tie.ACTOR, Toy.AIM)))
                    .containsExactly(false, true, true);
        });

        assertThat(staged.scene().roll(staged.action(), SeededDice.of(1)).outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aRollAnswersAtItsBoundaries() {
        List<Object> answers = new ArrayList<>();
        told(
                Check.tiers(SKILLED, List.of(6, 8, 9)),
                roll -> answers.addAll(List.of(
                        roll.total(),
                        roll.tier(),
                        roll.passes(),
                        roll.atLeast(8),
                        roll.atLeast(9),
                        roll.isNatural(6),
                        roll.isNatural(7),
                        roll.isNatural(8),
                        roll.marginOver("foe", SCORE, Toy.AIM),
                        roll.holdsAgainst("foe", SKILLED, Tie.ACTOR, Toy.AIM),
                        roll.holdsAgainst("foe", SKILLED, Tie.DEFENDER, Toy.AIM))),
                3,
                4,
                3,
                4,
                3,
                4);

        assertThat(answers).containsExactly(8, 2, true, true, false, false, true, false, 1, true, false);
    }

    @Test
    void aVerdictSaysWhatWasNeeded() {
        assertThat(verdict(Check.meet(SKILLED, 9), 3, 4)).isEqualTo("kira fails the aim, which needs 9 or more.");
        assertThat(verdict(Check.tiers(SKILLED, List.of(6, 8, 9)), 3, 4))
                .isEqualTo("kira reaches the tier of 8 in the aim.");
        assertThat(verdict(Check.tiers(SKILLED, List.of(6, 8)), 1, 3))
                .isEqualTo("kira fails the aim, which needs 6 or more.");
        assertThat(verdict(Check.rollUnder(Dice.die(20), SCORE, Tie.ACTOR), 7))
                .isEqualTo("kira passes the aim, which needs 7 or less, from 8 (Score) - 1 (Wound).");
        assertThat(verdict(Check.rollUnder(Dice.die(20), SCORE, Tie.DEFENDER), 7))
                .isEqualTo("kira fails the aim, which needs less than 7, from 8 (Score) - 1 (Wound).");
        assertThat(verdict(Check.percent(35), 35)).isEqualTo("kira passes the aim, which needs 35 or less.");
        assertThat(verdict(Check.opposed(SKILLED, "foe", SCORE, Tie.ACTOR), 3, 3))
                .isEqualTo("The roll of kira holds against foe: both have 7, and a tie is enough.");
        assertThat(told(Check.automatic(), Roll::passes)).containsExactly("kira passes the aim.");
    }

    @Test
    void aCheckIsJudgedOnceHoweverOftenItIsAsked() {
        Consumer<Roll> often = roll -> assertThat(List.of(roll.tier() > 0, roll.passes(), roll.tier() > 0))
                .containsOnly(false);

        assertThat(told(Check.opposed(SKILLED, "foe", SCORE, Tie.DEFENDER), often, 2, 4))
                .containsExactly(
                        "kira rolls 2d6 by hand for the aim: [2, 4] + 2 (Skill) - 1 (Wound) = 7.",
                        "foe has 7 for the aim.",
                        "The roll of kira does not hold against foe: both have 7, and a tie is not enough.");
        assertThat(told(Check.tiers(SKILLED, List.of(9)), often, 2, 4)).hasSize(2);
    }

    @Test
    void aTotalBelowZeroStillRollsUnder() {
        Check check = Check.rollUnder(Dice.die(4).plus(-3), Formula.fixed("Skill", 0), Tie.ACTOR);
        assertThat(check.chance()).isEqualTo(BigFraction.of(3, 4));
    }
}
