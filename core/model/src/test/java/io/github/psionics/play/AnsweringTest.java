package io.github.psionics.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The ways to answer play that waits. */
class AnsweringTest {
    private static Progress.Awaiting<ToySheet> waiting(Progress<ToySheet> progress) {
        return (Progress.Awaiting<ToySheet>) progress;
    }

    private static Progress.Awaiting<ToySheet> byHand() {
        return waiting(Toy.DUEL.begin(Toy.ZAP_GUARD, DiceSource.pausing()));
    }

    private static Progress.Awaiting<ToySheet> harm(String dice) {
        return waiting(Toy.DUEL.begin(Host.harm("guard", Dice.parse(dice)), DiceSource.pausing()));
    }

    private static long damage(Progress<ToySheet> progress) {
        return progress.results().get(0).get(Quantity.DAMAGE);
    }

    @Test
    void theSameAnswerTwiceRollsNothingTwice() {
        SeededDice dice = SeededDice.of(1);
        Progress.Awaiting<ToySheet> offered = waiting(Toy.DUEL.begin(Toy.ZAP_GUARD.with(Toy.BONUS, 20), dice));
        Progress<ToySheet> first = offered.answer("no");
        long position = dice.position();

        assertThat(offered.answer("NO")).isSameAs(first);
        assertThat(dice.position()).isEqualTo(position);
        assertThat(offered.answer("yes").results().get(0).outcome()).isEqualTo(Outcome.PARTIAL);
        Progress.Awaiting<ToySheet> roll = harm("10d100");
        assertThat(roll.roll(dice)).isSameAs(roll.reply(" Roll ", dice));
    }

    @Test
    void aRollTakesFacesATotalOrTheGenerator() {
        SeededDice dice = SeededDice.of(3);

        assertThat(Toy.texts(waiting(byHand().answerTotal(9)).soFar()))
                .contains("kira rolls 2d6 by hand for the aim: [9 in all] = 9.");
        assertThat(damage(harm("2d6-1d4+5").reply("total -2", dice))).isEqualTo(3);
        assertThat(damage(waiting(harm("2d6+1d4").reply("6", dice)).reply("5, 4", dice)))
                .isEqualTo(15);
        assertThat(damage(harm("4d6dl1+1d4").roll(SeededDice.of(3))))
                .isEqualTo(Toy.DUEL
                        .roll(Host.harm("guard", Dice.parse("4d6dl1+1d4")), dice)
                        .get(Quantity.DAMAGE));
    }

    @Test
    void zeroIsTheTopFaceOfADTenAndOfPercentileDice() {
        assertThat(damage(harm("1d10+1d100").reply("0 00", SeededDice.of(1)))).isEqualTo(110);
        assertThat(damage(harm("d%").answerTotal(0))).isEqualTo(100);
        Errors.assertBadInput(() -> byHand().answer(0, 1), "a d6 has no face 0: kira is to roll 2d6 for the aim.");
    }

    @Test
    void aWrongAnswerSaysWhyAndLeavesThePauseOpen() {
        Progress.Awaiting<ToySheet> mixed = harm("1d6+1d4");
        Progress.Awaiting<ToySheet> offered = waiting(byHand().answer(6, 6));

        Errors.assertBadInput(() -> mixed.answer(4, 5), "a d4 has no face 5: guard is to roll 1d6+1d4 for the damage.");
        Errors.assertBadInput(
                () -> mixed.reply("four", SeededDice.of(1)),
                "\"four\" does not answer a roll: give the faces, as in \"4 5\", or \"total 9\", or \"roll\"");
        Errors.assertBadInput(() -> offered.answerTotal(3), "a total does not answer this: Does guard ward?");
        assertThat(damage(mixed.answer(5, 4))).isEqualTo(9);
    }

    @Test
    void anErrorDoesNotListTheOptions() {
        Staged staged =
                Staged.of((table, action) -> Outcome.of(table.actor().choose(Toy.PICK, List.of(13, 10, 7)) > 7));

        Errors.assertBadInput(
                () -> waiting(staged.scene().begin(staged.action(), DiceSource.pausing()))
                        .answer("15"),
                "\"15\" is not one of the options of the choice that is asked; pause there to see them");
    }

    @Test
    void anyGeneratorGivesTheSameThroughRollAndBegin() {
        Action<ToySheet> harm = Host.harm("guard", Dice.parse("9d100+2d8"));

        assertThat(Toy.DUEL.begin(harm, new Random(1)).results().get(0).faces())
                .isEqualTo(Toy.DUEL.roll(harm, new Random(1)).faces());
    }

    @Test
    void severalTermsHaveExactOdds() {
        Dice dice = Dice.parse("4d6dl1-1d4+2");

        assertThat(Toy.DUEL.odds(Host.harm("guard", dice)).of(Quantity.DAMAGE).chances())
                .isEqualTo(dice.distribution().chances());
    }

    @Test
    void secureSeedsUseAllSixtyFourBits() {
        long bits = 0;
        // All 64 bits are set in one of 64 seeds, but for a chance of 2^-58.
        for (int seed = 0; seed < 64; seed++) {
            bits |= SeededDice.unpredictable().seed();
        }
        assertThat(bits).isEqualTo(-1L);
    }
}
