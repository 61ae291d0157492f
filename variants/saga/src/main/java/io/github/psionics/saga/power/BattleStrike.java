package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.BATTLE_STRIKE;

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

/** Strengthens the psion's next attack; {@link Attack} spends it. */
public final class BattleStrike {
    private static final Effect CHARGE = SagaEffects.STRIKING.lasting(Duration.untilCombatEnds());
    private static final Clause GIVES = BATTLE_STRIKE.text(
            "strike.bonus", "That tier gives the next attack by {0} +1 to hit, and {1}d6 more damage.");

    public static final SagaPower POWER = SagaPower.builder(
                    "battle-strike",
                    BATTLE_STRIKE,
                    "The psion's next attack has +1 to hit, and deals 1d6 more for each tier if it does.")
            .timing(Timing.FREE)
            .aim(Aim.SELF)
            .addDcs(7, 10, 13)
            .addReadings(BATTLE_STRIKE.reading(
                    "reading.strike",
                    "The next attack spends it, hit or miss. Of two only the better counts, and it lapses when the combat ends.",
                    "The text gives no expiry, and a bonus with a named type does not stack with itself."))
            .onTier(BattleStrike::charge)
            .build();

    private BattleStrike() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void charge(Use use, int dice) {
        use.psion().note(GIVES, dice);
        use.psion().reinforce(CHARGE.withAmount(dice));
    }
}
