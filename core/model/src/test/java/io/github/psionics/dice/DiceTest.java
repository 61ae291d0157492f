package io.github.psionics.dice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Limits;
import io.github.psionics.toy.Errors;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    @Test
    void readsNotationAsPeopleTypeIt() {
        Map.of(
                        "2D6",
                        "2d6",
                        "d20",
                        "1d20",
                        "d%",
                        "1d100",
                        "3D",
                        "3d6",
                        "1D\u22122",
                        "1d6-2",
                        " 2 d 6 +\u00a01 - 3 + 4 ",
                        "2d6+2",
                        "3d6k2",
                        "3d6kh2",
                        "2D20KL1",
                        "2d20kl1",
                        "3d6kl3",
                        "3d6",
                        "4d6 kh 3 less 1 \u2013 1",
                        "4d6kh3less1-1")
                .forEach((typed, meant) -> assertThat(Dice.parse(typed)).hasToString(meant));
    }

    @Test
    void rejectsWhatIsNotNotation() {
        for (String text : List.of("", "2d6 1", "2d6+", "2d6 1d4", "2d6++1", "2.5d6", "2dd6", "2d6x2", "1d8 fire")) {
            Errors.assertBadInput(
                    () -> Dice.parse(text),
                    "\"" + text + "\" is not dice notation; write it like 2d6+1, 1d8+1d4, d%, 3D, 4d6dl1 or 2d20kh");
        }
        Errors.assertBadInput(() -> Dice.parse("2d0"), "dice need a count of 0 or more and at least 1 side, not 2d0");
        Errors.assertBadInput(() -> Dice.of(-1, 6), "dice need a count of 0 or more and at least 1 side, not -1d6");
        Errors.assertBadInput(() -> Dice.parse("2d6kh3"), "cannot keep 3 of 2 dice");
        Errors.assertBadInput(() -> Dice.parse("2d6kl0"), "cannot keep 0 of 2 dice");
        Errors.assertBadInput(() -> Dice.die(6).eachLess(-1), "the amount taken off each die cannot be negative: -1");
    }

    @Test
    void nothingOverflowsAtOrPastTheLimits() {
        assertThat(Dice.parse("1000d1000000+1000000").roll(SeededDice.of(1))).isBetween(450_000_000, 550_000_000);
        assertThat(Dice.parse("d6" + " ".repeat(198))).isEqualTo(Dice.die(6));
        Errors.assertPastLimit(
                () -> Dice.parse("d6" + " ".repeat(199)),
                "the limit is 200 characters of dice notation, and 201 is past it");
        Errors.assertPastLimit(
                () -> Dice.parse("2d6+2147483647"),
                "the limit is 1000000 as the size of a roll's constant, and 2147483647 is past it");
        Errors.assertPastLimit(
                () -> Dice.parse("2d6-1000000-1"),
                "the limit is 1000000 as the size of a roll's constant, and 1000001 is past it");
        Errors.assertPastLimit(
                () -> Dice.die(6).plus(1).plus(Long.MAX_VALUE),
                "the limit is 1000000 as the size of a roll's constant, and this is past it");
        Errors.assertPastLimit(
                () -> Dice.parse("99999999999999999999d6"), "the limit is 1000 dice in a roll, and this is past it");
        Errors.assertPastLimit(() -> Dice.of(1001, 6), "the limit is 1000 dice in a roll, and 1001 is past it");
        Errors.assertPastLimit(
                () -> Dice.of(65_536L * 65_536, 6), "the limit is 1000 dice in a roll, and 4294967296 is past it");
        Errors.assertPastLimit(
                () -> Dice.die(1_000_001), "the limit is 1000000 sides on a die, and 1000001 is past it");
    }

    @Test
    void oddsThatAreTooLargeAreRefused() {
        assertThat(Dice.of(1000, 6).distribution().mean()).isEqualTo(BigFraction.of(3500));
        Errors.assertPastLimit(
                () -> Dice.of(1000, 1000).ways(),
                "the exact odds of 1000d1000 are past the limit on work; use simulate for an estimate");
        Errors.assertPastLimit(
                () -> Dice.parse("200d20kh100").ways(),
                "the exact odds of 200d20kh100 are past the limit on work; use simulate for an estimate");
    }

    @Test
    void diceDifferInEachOfTheirParts() {
        assertThat(Stream.of(
                                "3d6",
                                "2d6",
                                "3d8",
                                "3d6+1",
                                "3d6kh2",
                                "3d6kl2",
                                "3d6kh1",
                                "3d6less1",
                                "12d100",
                                "13d100",
                                "12d101",
                                "13d1")
                        .map(Dice::parse)
                        .toList())
                .doesNotHaveDuplicates();
        assertThat(Stream.of("3d6+1", "3d6kh2", "3d6less1")
                        .map(text -> Dice.parse(text).isPlainSum()))
                .containsExactly(true, false, false);
    }

    @Test
    void theLimitOnAConstantAppliesToItsSum() {
        Dice most = Dice.die(6).plus(Limits.NUMBER);

        assertThat(most.plus(-Limits.NUMBER)).isEqualTo(Dice.die(6));
        Errors.assertPastLimit(
                () -> most.plus(1), "the limit is 1000000 as the size of a roll's constant, and 1000001 is past it");
    }

    @Test
    void everySmallPoolHasTheCountAndSidesAskedFor() {
        for (int count = 0; count <= 14; count++) {
            for (int sides : List.of(1, 2, 100, 101, 102)) {
                assertThat(Dice.of(count, sides)).hasToString(count + "d" + sides);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1d20+-5,1d20-5",
        "1d20 - -5,1d20+5",
        "9+2d6,2d6+9",
        "2d6+1d4,2d6+1d4",
        "4d6dl1,4d6kh3",
        "4d6d1,4d6kh3",
        "4d6dh,4d6kl3",
        "2d20kh,2d20kh1",
        "2d20kl+3,2d20kl1+3",
        "1d8 + 2 - d4 + 1,1d8-1d4+3",
        "5-1d4,-1d4+5",
        "+2D,2d6",
        "7,7",
        "d00,1d100"
    })
    void readsAWeaponsDamage(String typed, String meant) {
        assertThat(Dice.parse(typed)).hasToString(meant).isEqualTo(Dice.parse(meant));
    }

    @Test
    void doesNotGuessAtSidesOrDropEveryDie() {
        Errors.assertBadInput(
                () -> Dice.parse("4d-6"), "\"4d-6\" is not dice notation: give the sides, as in 4d6 or 4d6-1");
        Errors.assertBadInput(() -> Dice.parse("2d6dl2"), "cannot drop 2 of 2 dice");
        Errors.assertPastLimit(
                () -> Dice.parse("600d6+401d4"), "the limit is 1000 dice in a roll, and 1001 is past it");
        Errors.assertPastLimit(
                () -> Dice.parse("d100000+d100000").ways(),
                "the exact odds of 1d100000+1d100000 are past the limit on work; use simulate for an estimate");
    }
}
