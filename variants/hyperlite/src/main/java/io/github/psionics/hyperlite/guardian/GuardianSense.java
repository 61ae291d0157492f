package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** Feels for living things. */
public final class GuardianSense {
    public static final Param<Integer> DETAIL = Param.count(
                    "detail", "The extra END that the GM asks for detail and feelings.")
            .orElse(0);

    private static final Citation CITED = Membership.POWERS;
    private static final Clause COST = CITED.text("guardian.sense.cost", "the range and detail of Sense");
    private static final Clause PRICED = CITED.reading(
            "guardian.sense.detail-cost",
            "{0} adds {1} END for detail, which is the GM's price.",
            "Detail is of no use without reach, and the text sets no price on it.");
    private static final Clause TEST = Attempt.twoDiceTest(CITED, "guardian.sense.test", "the INT test of Sense");
    private static final Clause FOUND = CITED.text(
            "guardian.sense.found",
            "{0} feels the living things in range, whatever walls are between; psionic ones are unmistakable.");
    private static final Clause DETAILED = CITED.text(
            "guardian.sense.detail",
            "{0} also makes out details and feelings, though a guarded heart may take a while.");

    public static final Power.Activated<HyperliteSheet> POWER = Membership.power("sense", GuardianSense::sense)
            .summary(
                    "On 2D within INT, the Guardian finds living things through any wall. More END buys detail and feelings.")
            .cost("END: the Range value, plus any detail")
            .addOptional(Range.PARAM, DETAIL)
            .addRulings(HyperliteRulings.SELF_TEST, HyperliteRulings.OVERSPEND)
            .addReadings(CITED.reading(
                    "guardian.reading.sense",
                    "END for detail comes on top of END for range, at the GM's price.",
                    "Detail is of no use without reach, and the text sets no price on it."))
            .usage(Range.TOO_FAR.asReachOf(Usage.SENSE))
            .secret(true)
            .toPower();

    private GuardianSense() {}

    public static Action<HyperliteSheet> by(String guardian, Range range) {
        return POWER.by(guardian).with(Range.PARAM, range);
    }

    private static Verdict sense(Attempt attempt) {
        int detail = attempt.get(DETAIL);
        int cost = attempt.rangeValue(attempt.get(Range.PARAM)) + detail;
        Option<Refusal> tooCostly = Guards.refuseCost(attempt.actor(), cost);
        if (tooCostly.isDefined()) {
            return tooCostly.get();
        }

        if (detail > 0) {
            attempt.actor().note(PRICED, detail);
        }
        attempt.pay(cost, COST);
        if (!attempt.passes("INT", attempt.traits().intelligence(), TEST)) {
            return Outcome.FAILURE;
        }
        attempt.actor().note(FOUND);
        return detail > 0 ? attempt.achieves(DETAILED) : Outcome.SUCCESS;
    }
}
