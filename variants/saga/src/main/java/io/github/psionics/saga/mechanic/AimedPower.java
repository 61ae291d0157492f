package io.github.psionics.saga.mechanic;

import io.github.psionics.check.Roll;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Trigger;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;

/**
 * A power that has not already failed, on its way to one creature.
 *
 * @param sender its creator, or whoever has turned it back
 * @param check the sender's Psicraft check
 */
public record AimedPower(SagaPower power, Creature<SagaSheet> sender, Roll check, Fate fate) {
    /** Fires for the creature that it is aimed at, until the power is cancelled or reflected. */
    public static final Trigger<SagaSheet, AimedPower> TRIGGER =
            Trigger.of("aimed-power", aimed -> aimed.fate() != Fate.LANDS);

    /** Returns this power, doing nothing to the creature. */
    public AimedPower cancelled() {
        return new AimedPower(power, sender, check, Fate.CANCELLED);
    }

    /** Returns this power sent back by a reaction, whose check the creator may answer in turn. */
    public AimedPower reflectedBy(Use reaction) {
        return new AimedPower(power, reaction.psion(), reaction.roll(), Fate.REFLECTED);
    }

    /** What the reactions so far have made of it. */
    public enum Fate {
        LANDS,
        CANCELLED,
        REFLECTED
    }
}
