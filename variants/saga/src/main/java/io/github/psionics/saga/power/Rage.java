package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.RAGE;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.rule.Timing;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attack;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.text.Clause;
import java.util.List;

/** Fuels the psion's melee attacks for a turn; {@link Attack} reports the bonus. */
public final class Rage {
    private static final List<Integer> BONUS = List.of(2, 4, 6);
    private static final Effect FOR_THE_TURN = SagaEffects.RAGING.lasting(Duration.untilTurnEnds(Duration.BEARER, 1));
    private static final Clause GIVES =
            RAGE.text("rage.bonus", "That tier gives {0} a rage bonus of {1}, and bars skills and concentration.");

    public static final SagaPower POWER = SagaPower.builder(
                    "rage",
                    RAGE,
                    "Until the psion's turn ends, melee attacks and their damage gain +2, +4 or +6, and skills and concentration are impossible.")
            .timing(Timing.FREE)
            .aim(Aim.SELF)
            .addDcs(7, 10, 13)
            .addReadings(
                    RAGE.reading(
                            "reading.rage",
                            "Rage ends the psion's concentration on any power. Of two rages only the greater counts.",
                            "Concentration is unbroken from round to round, and a bonus with a named type does not stack with itself."))
            .onTier(Rage::rage)
            .build();

    private Rage() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void rage(Use use, int tier) {
        int bonus = Use.atTier(tier, BONUS);
        use.psion().note(GIVES, bonus);
        use.psion().reinforce(FOR_THE_TURN.withAmount(bonus));
    }
}
