package io.github.psionics.saga.power;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attack;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Time;
import io.github.psionics.saga.Use;
import io.github.psionics.text.Citation;
import java.util.List;

/** Fuels the psion's melee attacks for a turn; {@link Attack} reports the bonus. */
public final class Rage {

    private static final Citation CITED = Saga.SOURCE.heading("Rage");
    private static final List<Integer> BONUS = List.of(2, 4, 6);

    /** The power. */
    public static final SagaPower POWER = SagaPower.builder(
                    "rage",
                    CITED,
                    "Until the psion's turn ends, melee attacks and their damage gain +2, +4 or +6, and skills and concentration are impossible.")
            .time(Time.FREE)
            .aim(Aim.SELF)
            .addDcs(7, 10, 13)
            .effect(Rage::rage)
            .build();

    private Rage() {}

    /** Returns its use by a psion. */
    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static Verdict rage(Use use) {
        int tier = use.tier();
        Creature<SagaSheet> psion = use.psion();
        if (tier > 0) {
            int bonus = Math.max(Use.atTier(tier, BONUS), psion.effects().amount(SagaEffects.RAGING));
            psion.renew(SagaEffects.RAGING
                    .lasting(Duration.untilTurnEnds(psion.name(), 1))
                    .withAmount(bonus));
        }
        return Outcome.of(tier > 0);
    }
}
