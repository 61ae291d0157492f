package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.INVINCIBLE_STAND;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.text.Clause;

/** Keeps a creature on its feet below 0 hit points. */
public final class InvincibleStand {
    private static final Clause NOT_DOWN = INVINCIBLE_STAND
            .text("stand.not-down", "{0} is not below 0 hit points.")
            .toActor();

    public static final SagaPower POWER = SagaPower.builder(
                    "invincible-stand",
                    INVINCIBLE_STAND,
                    "A creature below 0 hit points within 60 feet keeps acting until the psion's next turn ends, unless it reaches -30. If it is still below 0 then, it saves to live with 1 hit point, or dies.")
            .timing(Timing.FREE)
            .usage(Usage.BOOST.on(Usage.Recipient.ALLY))
            .aim(new Aim(Aim.Targets.ONE, 60, false))
            .addDcs(10)
            .strain(1)
            .addReadings(
                    INVINCIBLE_STAND.reading(
                            "reading.stand",
                            "Each use is one round and 1 Strain, and using it again in time puts off the save. Exactly 0 hit points is neither a target nor a cause to save. It wakes the unconscious, even from Biostasis, and kills a creature that is already at -30. A psion below 0 is down, so it can use the power on itself only while already under it.",
                            "The text says below zero and negative, and the power runs from one of the psion's turns to the next."))
            .addRestrictions(Restriction.onTarget(target -> target.hp() >= 0, NOT_DOWN), Restriction.HEALABLE_TARGET)
            .onPass(InvincibleStand::holdUp)
            .build();

    private InvincibleStand() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void holdUp(Use use) {
        Creature<SagaSheet> target = use.target();
        if (target.sheet().status() == Status.UNCONSCIOUS) {
            LifeAndDeath.wake(target);
        }
        target.reinforce(SagaEffects.STANDING.lasting(
                Duration.untilNextTurnEnds(use.psion().name(), 1)));
        LifeAndDeath.fallIfPastSaving(target);
    }
}
