package io.github.psionics.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.odds.Measure;
import io.github.psionics.toy.BruteForce;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;

class CheckProperties {
    @Provide
    Arbitrary<Dice> dice() {
        return Arbitraries.of("2d6", "d20", "3d4kh2", "d4+1", "0d6").map(Dice::parse);
    }

    /** One check of each mechanic that takes a modifier. */
    private static List<Check> checks(Dice dice, int modifier, int number, Tie tie) {
        Formula formula = Formula.of(dice).plus("Skill", modifier);
        return List.of(
                Check.meet(formula, number),
                Check.tiers(formula, List.of(number, number + 3)),
                Check.rollUnder(dice, Formula.fixed("Score", number).plus("Skill", modifier), tie),
                Check.opposed(formula, "foe", Formula.of(Dice.die(4)).plus("Skill", number), tie),
                Check.opposed(formula, tie),
                Check.percent(number + modifier),
                Check.automatic());
    }

    @Property(seed = "51", tries = 200)
    void aBetterModifierNeverLowersTheChance(
            @ForAll("dice") Dice dice,
            @ForAll @IntRange(min = -10, max = 10) int modifier,
            @ForAll @IntRange(max = 15) int number,
            @ForAll Tie tie) {
        List<Check> worse = checks(dice, modifier, number, tie);
        List<Check> better = checks(dice, modifier + 1, number, tie);
        for (int mechanic = 0; mechanic < worse.size(); mechanic++) {
            assertThat(better.get(mechanic).chance())
                    .isBetween(worse.get(mechanic).chance(), BigFraction.ONE);
        }
    }

    @Property(seed = "52", tries = 30)
    void aCheckIsTheSameAloneAsAtTheTable(
            @ForAll("dice") Dice dice,
            @ForAll @IntRange(min = -3, max = 3) int modifier,
            @ForAll @IntRange(min = 2, max = 9) int number,
            @ForAll Tie tie) {
        for (Check check : checks(dice, modifier, number, tie)) {
            Staged staged = Staged.of((table, action) ->
                    Outcome.of(table.actor().check(check, Toy.AIM).passes()));

            assertThat(check.chance())
                    .isEqualTo(staged.odds().of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS))
                    .isEqualTo(new BruteForce(staged.scene(), staged.plan())
                            .of(Measure.OUTCOME)
                            .getOrDefault(Outcome.SUCCESS, BigFraction.ZERO));
            for (int seed = 0; seed < 20; seed++) {
                assertThat(Outcome.of(check.passes(SeededDice.of(seed))))
                        .isEqualTo(staged.scene()
                                .roll(staged.action(), SeededDice.of(seed))
                                .outcome());
            }
        }
    }
}
