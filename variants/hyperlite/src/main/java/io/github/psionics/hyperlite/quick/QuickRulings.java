package io.github.psionics.hyperlite.quick;

import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.rule.Ruling;

/** The rulings that Quick Powers adds to the {@link HyperliteRulings}. The first value of each is its default. */
public final class QuickRulings {
    public static final Ruling<PresentPsi> PRESENT_PSI = Ruling.<PresentPsi>of(
                    "present-psi",
                    Hyperlite.SOURCE.heading("Improving Your Powers & Training PSI"),
                    "Which PSI must the yearly roll beat?",
                    "The text keeps another word, effective, for the score with the temporary +1.")
            .value(PresentPsi.BASE, "The roll must beat the permanent score.")
            .value(PresentPsi.EFFECTIVE, "The roll must beat the score with the +1 of training.");
    public static final Ruling<RangeCost> RANGE_COST = Ruling.<RangeCost>of(
                    "range-cost",
                    Headings.COSTS,
                    "How often is the Range value paid?",
                    "The worked example pays it once, although both an object and a victim are involved.")
            .value(RangeCost.ONCE, "It is paid once, to the farthest point involved.")
            .value(RangeCost.PER_TARGET, "It is paid for each target.");

    private QuickRulings() {}

    public enum PresentPsi {
        BASE,
        EFFECTIVE
    }

    public enum RangeCost {
        ONCE,
        PER_TARGET
    }
}
