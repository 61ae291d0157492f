package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** An attack with the Order's weapon, which anyone may swing. */
public final class Laserblade {
    public static final Param<Integer> BONUS = Param.signed(
                    "bonus",
                    "The host's fighting bonus, without Fencing and with any penalty for wounds or exhaustion.")
            .orElse(0);

    private static final int UNTRAINED = -2;
    private static final Citation CITED = Headings.WEAPON;
    private static final Clause ATTACK =
            Attempt.twoDiceTest(CITED, "guardian.laserblade.attack", "the Laserblade attack");
    private static final Clause DAMAGE =
            CITED.text("guardian.laserblade.damage", "the Laserblade's damage, which no armour stops");
    private static final Clause RISK = CITED.text(
            "guardian.laserblade.risk",
            "{0} is no fencer, and so takes a penalty of 2 and risks being cut by the blade.");

    private static final Clause MISSING = CITED.text("guardian.laserblade.missing", "{0} has no Laserblade in hand.");
    static final ActionType.Guard<HyperliteSheet> IN_HAND = ActionType.Guard.of(
            MISSING, (wielder, action) -> wielder.sheet().traits().disarmed());
    static final ActionType<HyperliteSheet> ACTION = Attempt.define("laserblade", CITED, Laserblade::swing)
            .summary(
                    "The wielder rolls 2D + the fighting bonus + Fencing against the defender, at -2 with no Fencing. A hit deals 3D that no armour stops.")
            .cost("a fighting move, and no END; lighting the blade takes no time")
            .addRequired(Use.OPPOSITION)
            .addOptional(BONUS, Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .addRulings(HyperliteRulings.OPPOSED_TIE)
            .addReadings(CITED.reading(
                    "guardian.reading.self-injury",
                    "Someone with Fencing 0 is a non-fencer. The risk of cutting oneself is noted and not rolled.",
                    "The text gives that risk neither a chance nor an amount."))
            .usage(Range.NEAR.asReachOf(Usage.ATTACK).reportedOnly())
            .rows(Laserblade::rows)
            .addGuards(IN_HAND)
            .build();

    private Laserblade() {}

    /** Returns a swing with the host's fighting bonus, at a defender who adds {@code opposition} to 2D. */
    public static Action<HyperliteSheet> by(String wielder, int bonus, int opposition) {
        return ACTION.by(wielder).with(BONUS, bonus).with(Use.OPPOSITION, opposition);
    }

    /** A fight can only take a row that needs nothing more, and no one but a Guardian is known to carry the blade. */
    private static List<Candidate<HyperliteSheet>> rows(
            Candidate<HyperliteSheet> row, HyperliteSheet sheet, Rulebook<HyperliteSheet> rules) {
        Action<HyperliteSheet> bare = row.action().with(Use.OPPOSITION, 0);
        return sheet.traits().guardian()
                ? List.of(row, new Candidate<>("laserblade bare-defender", bare, row.usage()))
                : List.of(row);
    }

    private static Verdict swing(Attempt attempt) {
        int fencing = attempt.traits().fencing();
        if (fencing == 0) {
            attempt.actor().note(RISK);
        }
        Formula attack = Attempt.BARE_ROLL
                .plus("fighting", attempt.get(BONUS))
                .plus("Fencing", fencing)
                .plus("untrained", fencing == 0 ? UNTRAINED : 0);
        return attempt.beats(attack, ATTACK) ? attempt.yields(Quantity.DAMAGE, Dice.of(3, 6), DAMAGE) : Outcome.FAILURE;
    }
}
