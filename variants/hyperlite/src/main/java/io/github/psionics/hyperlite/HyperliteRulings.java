package io.github.psionics.hyperlite;

import io.github.psionics.check.Tie;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.rule.Ruling;

/** The rulings that all three systems have. The first value of each is its default. */
public final class HyperliteRulings {
    public static final Ruling<SelfTest> SELF_TEST = Ruling.<SelfTest>of(
                    "self-test",
                    Headings.USING,
                    "Does a Test of Self pass on the number itself?",
                    "One sentence speaks of getting under the score, but every formula lets an equal roll pass.")
            .value(SelfTest.AT_MOST, "A roll equal to the number passes.")
            .value(SelfTest.UNDER, "A roll equal to the number fails.");
    public static final Ruling<Tie> OPPOSED_TIE = Ruling.<Tie>of(
                    "opposed-tie",
                    Headings.TESTS,
                    "Who wins a Test of Competition on equal totals?",
                    "The text is silent, and a tie that changes nothing favours whoever resists.")
            .value(Tie.DEFENDER, "A tie goes to the side that resists.")
            .value(Tie.ACTOR, "A tie goes to the side that attacks.");
    public static final Ruling<Overspend> OVERSPEND = Ruling.<Overspend>of(
                    "overspend",
                    Headings.USING,
                    "May a power cost more END than is in hand?",
                    "Attack names the pool of END as its limit, although the exhausted are also said to risk injury by going on.")
            .value(Overspend.REFUSE, "An action whose whole cost is more than the END in hand is refused.")
            .value(Overspend.ALLOW, "The action goes ahead, and END stops at 0.");

    private HyperliteRulings() {}

    public enum SelfTest {
        AT_MOST,
        UNDER
    }

    public enum Overspend {
        REFUSE,
        ALLOW
    }
}
