package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** A round of more than human strength and speed. */
public final class Prowess {
    private static final int SCORE = 15;
    private static final Citation CITED = Membership.POWERS;
    private static final Clause COST = CITED.text("guardian.prowess.cost", "Prowess");

    /** What it leaves on the Guardian. */
    public static final EffectKind EFFECT = new EffectKind(
            "prowess",
            CITED.reading(
                            "guardian.prowess.effect",
                            "STR and AGI count as 15 in tests",
                            "The text raises both to 15 for one round. We end that round at the Guardian's next turn, and let the 15 heal no wound.")
                    .open());

    private static final Effect FOR_A_ROUND = EFFECT.lasting(Duration.untilTurnStarts(Duration.BEARER));

    public static final Power.Activated<HyperliteSheet> POWER = Membership.power("prowess", Prowess::activate)
            .summary("With no roll, the Guardian's STR and AGI count as 15 for a round.")
            .timing(Timing.FREE)
            .cost("1 END, on the Guardian's own turn, together with any move")
            .addRulings(HyperliteRulings.OVERSPEND)
            .addReadings(CITED.reading(
                    "guardian.reading.prowess",
                    "The 15 serves for tests, a hurl included, until the Guardian's next turn starts. It lowers no score, and damage still comes off the real ones.",
                    "STR and AGI also track wounds, and the power is one of athletics, not of healing."))
            .usage(Usage.BOOST)
            .addGuards(Guards.costing(action -> 1))
            .toPower();

    private Prowess() {}

    public static Action<HyperliteSheet> by(String guardian) {
        return POWER.by(guardian);
    }

    static int score(HyperliteSheet sheet, Ability ability) {
        return Math.max(
                sheet.score(ability), ability != Ability.END && sheet.effects().has(EFFECT) ? SCORE : 0);
    }

    private static Verdict activate(Attempt attempt) {
        attempt.pay(1, COST);
        attempt.actor().renew(FOR_A_ROUND);
        return Outcome.SUCCESS;
    }
}
