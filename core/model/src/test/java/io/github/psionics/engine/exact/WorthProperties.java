package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.toy.BruteForce;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Rolls of which only a function of the total matters. */
class WorthProperties {
    @Provide
    Arbitrary<Dice> dice() {
        return Arbitraries.of(
                Dice.NONE.plus(3),
                Dice.die(6),
                Dice.of(2, 4).plus(-5),
                Dice.of(3, 3).keepHighest(2).plus(7),
                Dice.of(2, 4).eachLess(2));
    }

    /** A short table of few values gives runs, repeats that are not neighbours, and constants. */
    @Provide
    Arbitrary<List<Integer>> worths() {
        return Arbitraries.integers().between(-1, 2).list().ofMinSize(1).ofMaxSize(7);
    }

    @Property(seed = "28", tries = 80)
    void oddsAreThoseOfEveryFace(@ForAll("dice") Dice dice, @ForAll("worths") List<Integer> worths) {
        Staged staged = Staged.reporting(0, table -> {
            int worth = table.actor().roll(dice, Toy.HURT, total -> worthOf(total, worths));
            // The second function depends on the first roll, so its merged totals differ from branch to branch.
            return 10L * worth + table.actor().roll(Dice.die(3), Toy.HURT, total -> total / (worth + 2));
        });
        assertThat(staged.odds().of(Quantity.DAMAGE).chances())
                .isEqualTo(new BruteForce(staged.scene(), staged.plan()).of(Quantity.DAMAGE));
    }

    @Property(seed = "29", tries = 80)
    void playGivesTheWorthOfTheWholeTotal(
            @ForAll("dice") Dice dice, @ForAll("worths") List<Integer> worths, @ForAll long seed) {
        Staged staged =
                Staged.reporting(0, table -> table.actor().roll(dice, Toy.HURT, total -> worthOf(total, worths)));
        assertThat(staged.scene().roll(staged.action(), SeededDice.of(seed)).get(Quantity.DAMAGE))
                .isEqualTo(worthOf(dice.roll(SeededDice.of(seed)), worths));
    }

    private static int worthOf(int total, List<Integer> worths) {
        return worths.get(Math.floorMod(total, worths.size()));
    }
}
