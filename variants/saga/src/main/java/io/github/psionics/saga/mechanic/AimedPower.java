package io.github.psionics.saga.mechanic;

import io.github.psionics.check.Roll;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Trigger;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.text.Clause;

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

    private static final Clause BOTH = Saga.SOURCE
            .heading("Rebuke")
            .text("rebuke.both", "Reflected twice, the power falls on both {0} and {1}.")
            .open();

    /** Returns this power, doing nothing to the creature. */
    public AimedPower cancelled() {
        return new AimedPower(power, sender, check, Fate.CANCELLED);
    }

    /** Returns this power sent back by a reaction, whose check the creator may answer in turn. */
    public AimedPower reflectedBy(Use reaction) {
        return new AimedPower(power, reaction.psion(), reaction.roll(), Fate.REFLECTED);
    }

    /** Lets a target react to a use whose check is rolled and, if it reflects it, lets the creator react once. */
    public static Landing offer(Use use, Creature<SagaSheet> target) {
        Creature<SagaSheet> creator = use.psion();
        AimedPower sent = new AimedPower(use.power(), creator, use.roll(), Fate.LANDS);
        AimedPower answered = target.equals(creator) ? sent : TRIGGER.fire(target, sent);
        if (answered.fate != Fate.REFLECTED) {
            return new Landing(answered.fate == Fate.LANDS, false);
        }
        Fate returned = TRIGGER.fire(creator, new AimedPower(use.power(), target, answered.check, Fate.LANDS)).fate;
        if (returned == Fate.REFLECTED) {
            creator.note(BOTH, target.name());
        }
        return new Landing(returned == Fate.REFLECTED, returned != Fate.CANCELLED);
    }

    /** What the reactions so far have made of it. */
    public enum Fate {
        LANDS,
        CANCELLED,
        REFLECTED
    }

    /** Who suffers a power once one target and its creator have reacted. */
    public record Landing(boolean onTarget, boolean onCreator) {}
}
