package io.github.psionics.saga.mechanic;

import io.github.psionics.ValueStyle;
import io.github.psionics.check.Roll;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Trigger;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import org.immutables.value.Value;

/** A power that has not already failed, on its way to one creature. */
@ValueStyle.ForRules
@Value.Immutable(builder = false, copy = false)
public abstract sealed class AimedPower permits ImmutableAimedPower {
    /** Fires for the creature that it is aimed at, until the power is cancelled or reflected. */
    public static final Trigger<SagaSheet, AimedPower> TRIGGER =
            Trigger.of("aimed-power", aimed -> aimed.fate() != Fate.LANDS);

    AimedPower() {}

    /** Returns a power that no reaction has answered yet. */
    public static AimedPower of(SagaPower power, Creature<SagaSheet> sender, Roll check) {
        return ImmutableAimedPower.of(power, sender, check, Fate.LANDS);
    }

    @Value.Parameter
    public abstract SagaPower power();

    /** Returns its creator, or whoever has turned it back. */
    @Value.Parameter
    public abstract Creature<SagaSheet> sender();

    /** Returns the sender's Psicraft check. */
    @Value.Parameter
    public abstract Roll check();

    @Value.Parameter
    public abstract Fate fate();

    /** Returns this power, doing nothing to the creature. */
    public AimedPower cancelled() {
        return ImmutableAimedPower.of(power(), sender(), check(), Fate.CANCELLED);
    }

    /** Returns this power sent back by a reaction, whose check the creator may answer in turn. */
    public AimedPower reflectedBy(Use reaction) {
        return ImmutableAimedPower.of(power(), reaction.psion(), reaction.roll(), Fate.REFLECTED);
    }

    /** What the reactions so far have made of it. */
    public enum Fate {
        LANDS,
        CANCELLED,
        REFLECTED
    }
}
