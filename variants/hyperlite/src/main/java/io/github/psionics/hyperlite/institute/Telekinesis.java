package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Load;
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

/** Lifts and throws objects that are in view. */
public final class Telekinesis {
    public static final Param<Integer> HURL = Param.count(
                    "hurl",
                    "The dice of damage of a throw. Each costs Size times count in END, and at least 1, paid once control is won.")
            .orElse(0);

    // Far past any PSI that a sheet can hold, and within what a roll's modifiers can.
    private static final long HOPELESS = 100L * Limits.NUMBER;
    private static final Usage THROW = Range.TOO_FAR.asReachOf(Usage.ATTACK).reportedOnly();
    private static final Citation CITED = Hyperlite.SOURCE.heading("Telekinesis");
    private static final Clause UNSEEN = CITED.text("institute.telekinesis.unseen", "{0} cannot see the objects.");
    private static final Clause LOAD =
            CITED.text("institute.telekinesis.load", "{0} reaches for objects whose Sizes come to {1}.");
    private static final Clause HURL_COST = CITED.text("institute.telekinesis.hurl-cost", "the dice of the throw");
    private static final Clause PRICED =
            CITED.text("institute.telekinesis.price", "{0} throws them for {1}D, at {2} END for each die.");
    private static final Clause LEAST_PRICE = CITED.reading(
            "institute.telekinesis.least-price",
            "{0} throws them for {1}D, at the least price of {2} END for each die.",
            "By the formula, Size 0 would give any number of dice for nothing, and no die of damage in the chapter is free.");
    private static final Clause DAMAGE = CITED.text("institute.telekinesis.damage", "the damage of the throw");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.ONE
            .rangedPower("telekinesis", CITED, Usage.OTHER.reportedOnly(), Telekinesis::move)
            .summary(
                    "On the range's dice within PSI less Size times count, the psion controls objects in view, and may then throw them. Give the opposition only for a creature that can strike back: an opposed PSI roll follows.")
            .cost("1 END, and once control is won Size times count (at least 1) for each die of a throw")
            .rows((row, sheet, rules) -> Stage.ONE.withAllOut(
                    List.of(row, new Candidate<>("hurl", row.action().with(HURL, 2), THROW)), HURL, sheet.end()))
            .addOptional(Load.SIZE, Load.COUNT, Load.SIZES, HURL, Use.OPPOSITION, Param.TARGET, Use.LINE_OF_SIGHT)
            .addResults(Quantity.DAMAGE)
            .addRulings(HyperliteRulings.OPPOSED_TIE)
            .addReadings(
                    CITED.reading(
                            "institute.reading.hurl-cost",
                            "Throwing two objects of Size 2 for 2D costs 9 END in all, and only 1 if control fails.",
                            "The worked example's 8 leaves out the activation, which the rule adds."),
                    CITED.reading(
                            "institute.reading.telekinesis",
                            "Too Far is the last band and has no end. Mixed sizes are added up, and several objects make one damage roll.",
                            "The power works at any range but has dice for three, and a die is priced for the whole load."))
            .refusing(UNSEEN, (psion, action) -> !action.get(Use.LINE_OF_SIGHT))
            .addGuards(Guards.costing(
                    action -> Stage.ONE.cost() + pricePerDie(Load.of(action).size()) * action.get(HURL)))
            .toPower();

    private Telekinesis() {}

    /** Returns its use by a psion; add the objects with the parameters of {@link Load}. */
    public static Action<HyperliteSheet> by(String psion, Range range) {
        return POWER.by(psion).with(Range.PARAM, range);
    }

    private static long pricePerDie(long load) {
        return Math.max(1, load);
    }

    private static Verdict move(Attempt attempt) {
        long load = Load.of(attempt.action()).size();
        long perDie = pricePerDie(load);
        long hurlCost = perDie * attempt.get(HURL);

        Dice damage = Dice.of(attempt.get(HURL), 6);
        attempt.actor().note(LOAD, load);
        if (!Stage.ONE.activatesAtRange(attempt, Stage.psi(attempt).plus("load", -Math.min(load, HOPELESS)))) {
            return Outcome.FAILURE;
        }
        if (hurlCost > 0) {
            attempt.actor().note(load == 0 ? LEAST_PRICE : PRICED, attempt.get(HURL), perDie);
        }
        attempt.pay(hurlCost, HURL_COST);
        // Lifting a creature's belongings is no attack, so only a throw or a stated opposition brings in the target.
        boolean attacks = hurlCost > 0 || attempt.isOpposed();
        return !attacks || Stage.prevails(attempt) ? attempt.yields(Quantity.DAMAGE, damage, DAMAGE) : Outcome.FAILURE;
    }
}
