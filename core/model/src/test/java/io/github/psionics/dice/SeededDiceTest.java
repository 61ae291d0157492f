package io.github.psionics.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.toy.ChiSquare;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Saved games depend on the numbers pinned here, so they may never change. */
class SeededDiceTest {
    private static RandomGenerator giving(Long... draws) {
        return List.of(draws).iterator()::next;
    }

    private static String faces(long seed) {
        SeededDice dice = SeededDice.of(seed);
        return Stream.of("2d6", "d20", "d%", "3d6", "25d6", "3d1000000")
                .map(text -> Dice.parse(text).rollFaces(dice))
                .toList()
                .toString();
    }

    @Test
    void drawsArePinned() {
        assertThat(SeededDice.of(0).longs(2)).containsExactly(0xA706DD2F4D197E6FL, 0xB382A305F4414F5EL);
        assertThat(SeededDice.of(7).longs(2)).containsExactly(0xB8B4C2977EABCE45L, 0xA65305FD338EC8FEL);
        assertThat(SeededDice.of(-1).longs(2)).containsExactly(0x5DC20AA7B2A27137L, 0xBDA5668A01D7049CL);
    }

    @Test
    void facesArePinned() {
        assertThat(faces(0))
                .isEqualTo(
                        "[[4, 6], [15], [39], [4, 6, 4], [5, 5, 3, 2, 1, 6, 4, 4, 2, 4, 2, 5, 3, 6, 4, 2, 6, 2, 4, 2, 2, 1, 6, 2, 4], [778652, 933307, 265119]]");
        assertThat(faces(7))
                .isEqualTo(
                        "[[5, 2], [13], [55], [4, 4, 5], [3, 1, 4, 2, 1, 4, 1, 1, 4, 5, 4, 5, 1, 5, 5, 4, 2, 1, 5, 3, 2, 2, 1, 4, 3], [915678, 509574, 901877]]");
        assertThat(faces(-1))
                .isEqualTo(
                        "[[3, 2], [15], [52], [6, 4, 3], [4, 1, 3, 4, 2, 6, 2, 2, 4, 5, 2, 4, 2, 1, 5, 1, 3, 3, 6, 2, 1, 1, 6, 4, 2], [870201, 399326, 723859]]");
    }

    @Test
    void seedAndPositionAreTheWholeState() {
        SeededDice dice = SeededDice.of(-5);
        Dice.of(21, 6).roll(dice);
        assertThat(dice.position()).isEqualTo(1);
        Dice.of(22, 6).roll(dice);
        Dice.NONE.roll(dice);

        assertThat(dice).hasToString("seeded dice at 3");
        assertThat(SeededDice.at(dice.seed(), dice.position()).nextLong()).isEqualTo(dice.nextLong());
    }

    @Test
    void aDrawInTheUnevenRemainderIsRejected() {
        // 2^64 leaves 1 over when divided by 3, so only the draw 0 is uneven; the second draw here leaves exactly 1.
        assertThat(Dice.die(3).roll(giving(0L, -1L))).isEqualTo(3);
        assertThat(Dice.die(3).rollFaces(giving(0xAAAAAAAAAAAAAAABL))).containsExactly(3);
        assertThat(Dice.die(4).roll(giving(0L))).isEqualTo(1);
        assertThatThrownBy(() -> Dice.die(3).roll(() -> 0))
                .hasMessage("the generator is not random: it keeps giving 0");
    }

    @Test
    void rollsFitTheExactOdds() {
        for (String notation : List.of("d20", "2d6+1", "4d6kh3", "2d20kl1", "3d4less2", "d%", "9d2")) {
            Dice dice = Dice.parse(notation);
            SeededDice generator = SeededDice.of(41);
            assertThat(ChiSquare.fits(
                            ChiSquare.count(20_000, trial -> (long) dice.roll(generator)), dice.distribution()))
                    .as(notation)
                    .isTrue();
        }
    }

    @Test
    void theFirstRollsOfConsecutiveSeedsAreFairAndUnrelated() {
        IntUnaryOperator first = seed -> Dice.die(6).roll(SeededDice.of(seed));
        Map<Long, Long> pairs =
                ChiSquare.count(20_000, pair -> 6L * (first.applyAsInt(2 * pair) - 1) + first.applyAsInt(2 * pair + 1));

        assertThat(ChiSquare.fits(pairs, Dice.die(36).distribution())).isTrue();
    }

    @Test
    void theLastDieOfOneDrawAndTheFirstOfTheNextAreFair() {
        SeededDice generator = SeededDice.of(42);
        Map<Long, Long> pairs = ChiSquare.count(10_000, trial -> {
            List<Integer> faces = Dice.of(22, 6).rollFaces(generator);
            return 6L * (faces.get(20) - 1) + faces.get(21);
        });

        assertThat(ChiSquare.fits(pairs, Dice.die(36).distribution())).isTrue();
    }

    @Test
    void theTestOfFitCatchesALoadedDie() {
        SeededDice generator = SeededDice.of(43);

        assertThat(ChiSquare.fits(
                        ChiSquare.count(20_000, trial ->
                                (long) Math.min(20, Dice.die(21).roll(generator))),
                        Dice.die(20).distribution()))
                .isFalse();
    }
}
