package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** Handles or throws an object that is close by. */
public final class GuardianTelekinesis {
    public static final Param<Integer> HURL = Param.count(
                    "hurl", "Extra END for a throw, each worth 1D-2 of damage and paid once control is won.")
            .orElse(0);
    public static final Param<Boolean> MANIPULATE =
            Param.flag("manipulate", "Whether the object is put to a use that tests AGI, in place of a throw.");

    private static final int LESS_PER_DIE = 2;
    private static final Usage THROW = Range.NEAR.asReachOf(Usage.ATTACK).reportedOnly();
    private static final Citation CITED = Membership.POWERS;
    private static final Clause COST = CITED.text("guardian.telekinesis.cost", "Telekinesis");
    private static final Clause HURL_COST = CITED.text("guardian.telekinesis.hurl-cost", "the throw");
    private static final Clause CONTROL =
            Attempt.twoDiceTest(CITED, "guardian.telekinesis.control", "the PRE test for control");
    private static final Clause HANDLING =
            Attempt.twoDiceTest(CITED, "guardian.telekinesis.handling", "the AGI test for handling the object");
    private static final Clause ATTACK =
            Attempt.twoDiceTest(CITED, "guardian.telekinesis.attack", "the attack with the object");
    private static final Clause DAMAGE =
            CITED.text("guardian.telekinesis.damage", "the damage of the throw, which cannot be less than 0");
    private static final Clause BARE = CITED.reading(
            "guardian.telekinesis.bare",
            "No opposition was given for {0}, who adds nothing to the roll.",
            "The text makes every attack opposed, and leaves the defender's bonus to the core rules.");
    private static final Clause BOTH =
            CITED.text("guardian.telekinesis.both", "{0} may handle the object or throw it, but not both at once.");
    private static final Clause TOO_FAR = CITED.reading(
            "guardian.telekinesis.range",
            "The object must be at Near range.",
            "The text says nearby, and Near is the closest band.");

    public static final Power.Activated<HyperliteSheet> POWER = Membership.power(
                    "telekinesis", GuardianTelekinesis::move)
            .summary(
                    "On 2D within PRE, the Guardian controls an object close by, and may then handle it with AGI or throw it for 1D-2 for each extra END. An attack, which is a throw at a target or any use with an opposition, must also win a Test of Competition.")
            .cost("1 END, and the END of a throw once control is won")
            .addOptional(HURL, MANIPULATE, Use.OPPOSITION, Param.TARGET, Range.PARAM)
            .addResults(Quantity.DAMAGE)
            .addRulings(
                    HyperliteRulings.SELF_TEST,
                    HyperliteRulings.OPPOSED_TIE,
                    HyperliteRulings.OVERSPEND,
                    GuardianRulings.HURL_FLOOR)
            .addReadings(
                    TOO_FAR,
                    CITED.reading(
                            "guardian.reading.hurl-cost",
                            "A throw for 2D-4 costs 3 END in all.",
                            "The END in the worked example is called additional."),
                    CITED.reading(
                            "guardian.reading.hurl-attack",
                            "Control is always a Test of Self. In an attack the roll that follows is opposed, on STR for a throw, even if the defender cannot strike back. A target with no opposition rolls a bare 2D. A throw at no one needs no second roll.",
                            "Control comes before the attack, and only the Institute spares the roll against such a defender."))
            .usage(Range.NEAR.asReachOf(Usage.OTHER).reportedOnly())
            .rows((row, sheet, rules) ->
                    List.of(row, new Candidate<>("hurl", row.action().with(HURL, 2), THROW)))
            .refusing(TOO_FAR, (guardian, action) -> action.get(Range.PARAM) != Range.NEAR)
            .refusing(BOTH, (guardian, action) -> action.get(MANIPULATE) && action.get(HURL) > 0)
            .addGuards(Guards.costing(action -> 1 + action.get(HURL)))
            .toPower();

    private GuardianTelekinesis() {}

    public static Action<HyperliteSheet> by(String guardian) {
        return POWER.by(guardian);
    }

    private static Verdict move(Attempt attempt) {
        int hurl = attempt.get(HURL);
        boolean handles = attempt.get(MANIPULATE);

        Dice damage = hurl == 0 ? Dice.NONE : damage(attempt, Dice.of(hurl, 6));
        attempt.pay(1, COST);
        if (!attempt.passes("PRE", attempt.traits().presence(), CONTROL)) {
            return Outcome.FAILURE;
        }
        attempt.pay(hurl, HURL_COST);
        Ability ability = handles ? Ability.AGI : Ability.STR;
        int score = Prowess.score(attempt.sheet(), ability);
        boolean attacks = attempt.isOpposed() || (hurl > 0 && attempt.opponent() != null);
        if (attacks && !attempt.isOpposed() && !attempt.table().target().sheet().isDown()) {
            attempt.table().target().note(BARE);
        }
        boolean works = attacks
                ? attempt.beats(attempt.sheet().competing(ability.name(), score), ATTACK)
                : !handles || attempt.passes(ability.name(), score, HANDLING);
        return works ? attempt.yields(Quantity.DAMAGE, damage, DAMAGE) : Outcome.FAILURE;
    }

    private static Dice damage(Attempt attempt, Dice dice) {
        return attempt.table().ruling(GuardianRulings.HURL_FLOOR) == GuardianRulings.HurlFloor.PER_DIE
                ? dice.eachLess(LESS_PER_DIE)
                : dice.plus((long) -LESS_PER_DIE * dice.count());
    }
}
