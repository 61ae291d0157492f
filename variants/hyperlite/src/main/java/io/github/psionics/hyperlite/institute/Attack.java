package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** Strikes with an electric shock. */
public final class Attack {
    public static final Param<Integer> EXTRA_END = Param.count(
                    "extraEnd", "Extra END, each worth another die of damage.")
            .orElse(0);

    private static final Citation CITED = Hyperlite.SOURCE.heading("Attack");
    private static final Clause EXTRA = CITED.text("institute.attack.extra", "the extra dice of Attack");
    private static final Clause DAMAGE = CITED.text("institute.attack.damage", "the damage of Attack");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.TWO
            .rangedPower("attack", CITED, Usage.ATTACK.reportedOnly(), Attack::strike)
            .summary(
                    "On the range's dice within PSI, a shock deals 1D, and 1D more for each extra END. Give the opposition only for a target that can strike back: an opposed PSI roll follows.")
            .cost("2 END, and any extra")
            .rows((row, sheet, rules) -> Stage.TWO.withAllOut(List.of(row), EXTRA_END, sheet.end()))
            .addOptional(EXTRA_END, Use.OPPOSITION, Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .addRulings(HyperliteRulings.OPPOSED_TIE)
            .addReadings(CITED.reading(
                    "institute.reading.attack",
                    "The Test of Self comes first and the opposed roll after it. Extra END is declared beforehand, and lost on a failure.",
                    "The text asks for both rolls, and a use costs its END however it goes."))
            .addGuards(Guards.costing(action -> Stage.TWO.cost() + action.get(EXTRA_END)))
            .toPower();

    private Attack() {}

    public static Action<HyperliteSheet> by(String psion, Range range) {
        return POWER.by(psion).with(Range.PARAM, range);
    }

    private static Verdict strike(Attempt attempt) {
        int extra = attempt.get(EXTRA_END);

        Dice damage = Dice.of(1L + extra, 6);
        attempt.pay(extra, EXTRA);
        return Stage.TWO.activatesAtRange(attempt, Stage.psi(attempt)) && Stage.prevails(attempt)
                ? attempt.yields(Quantity.DAMAGE, damage, DAMAGE)
                : Outcome.FAILURE;
    }
}
