package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.CRUSH;

import io.github.psionics.Action;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.text.Clause;

/** Squeezes one creature, round after round if the psion {@link Maintain}s it. */
public final class Crush {
    private static final Effect HELD = SagaEffects.HELD.lasting(Duration.untilNextTurnEnds(Duration.BEARER, 1));
    private static final Clause DAMAGE = CRUSH.text("crush.damage", "the damage of Crush");

    public static final SagaPower POWER = SagaPower.builder(
                    "crush",
                    CRUSH,
                    "One target within 30 feet takes 1d6 for each tier. Unless it saves, its next turn is limited to free actions and a 5-foot step. It can be maintained, with a new check each round.")
            .aim(Aim.inSight(30))
            .addDcs(7, 10, 13)
            .maintenance(SagaPower.Maintenance.NEW_CHECK)
            .addResults(Quantity.DAMAGE)
            .addReadings(CRUSH.reading(
                    "reading.crush",
                    "The save never lessens the damage, and is made anew each round. A creature that fails it may take both its free actions and the step.",
                    "The text ties the save only to the next turn, and each round's check is read on the same tiers."))
            .onTier(Crush::crush)
            .build();

    private Crush() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void crush(Use use, int tier) {
        use.deal(use.psion().roll(Dice.of(tier, 6), DAMAGE));
        if (!use.target().isDead() && !Health.saves(use.target())) {
            use.target().reinforce(HELD);
        }
        use.keepUp(tier);
    }
}
