package io.github.psionics.hyperlite.quick;

import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.rule.Ruling;

/** The switches that Quick Powers adds to the {@link HyperliteRulings}. The first value of each is its default. */
public final class QuickRulings {
    /** Which PSI must the yearly roll beat? */
    public static final Ruling<PresentPsi> PRESENT_PSI = Ruling.<PresentPsi>of(
                    "present-psi",
                    Hyperlite.SOURCE.heading("Improving Your Powers & Training PSI"),
                    "Which PSI must the yearly roll beat?",
                    "The text keeps another word, effective, for the score with the temporary +1.")
            .value(PresentPsi.BASE, "The roll must beat the permanent score.")
            .value(PresentPsi.EFFECTIVE, "The roll must beat the score with the +1 of training.");
    /** How often is the Range value paid? */
    public static final Ruling<RangeCost> RANGE_COST = Ruling.<RangeCost>of(
                    "range-cost",
                    Hyperlite.SOURCE.heading("Power Activation Costs"),
                    "How often is the Range value paid?",
                    "The worked example pays it once, although both an object and a victim are involved.")
            .value(RangeCost.ONCE, "It is paid once, to the farthest point involved.")
            .value(RangeCost.PER_TARGET, "It is paid for each target.");

    private QuickRulings() {}

    /** The values of {@link #PRESENT_PSI}. */
    public enum PresentPsi {
        /** The permanent score. */
        BASE,
        /** The score with the +1 of training. */
        EFFECTIVE
    }

    /** The values of {@link #RANGE_COST}. */
    public enum RangeCost {
        /** Once for the use. */
        ONCE,
        /** Once for each target. */
        PER_TARGET
    }
}
