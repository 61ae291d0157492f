package io.github.psionics.hyperlite.guardian;

import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.rule.Ruling;

/** The rulings that the Guardians add to the {@link HyperliteRulings}. The first value of each is its default. */
public final class GuardianRulings {
    public static final Ruling<HurlFloor> HURL_FLOOR = Ruling.<HurlFloor>of(
                    "hurl-floor",
                    Membership.POWERS,
                    "Where does a hurl's damage stop at 0?",
                    "The worked example writes two dice as the one sum 2D-4.")
            .value(HurlFloor.TOTAL, "The total stops at 0, so a low die takes from a high one.")
            .value(HurlFloor.PER_DIE, "Each die stops at 0.");
    public static final Ruling<DefenseCost> DEFENSE_COST = Ruling.<DefenseCost>of(
                    "defense-cost",
                    Membership.POWERS,
                    "When is the END for Defense paid?",
                    "Where the chapter speaks of the cost of a failure, it is paid in full.")
            .value(DefenseCost.BEFORE, "It is paid before the roll, and lost on a failure.")
            .value(DefenseCost.ON_SUCCESS, "It is paid only when the roll succeeds.");

    private GuardianRulings() {}

    public enum HurlFloor {
        TOTAL,
        PER_DIE
    }

    public enum DefenseCost {
        BEFORE,
        ON_SUCCESS
    }
}
