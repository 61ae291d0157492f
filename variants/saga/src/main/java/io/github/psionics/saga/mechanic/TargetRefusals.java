package io.github.psionics.saga.mechanic;

import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** The refusals of powers that need a living target. */
public final class TargetRefusals {
    private static final Citation POWERS = Saga.SOURCE.heading("Psionic Power Descriptions");
    private static final Clause NOT_LIVING =
            POWERS.text("target.not-alive", "{0} is not a living creature.").toActor();
    private static final Clause NOT_ALIVE = POWERS.reading(
                    "target.not-alive",
                    NOT_LIVING.english(),
                    "Only Biostasis and Purge Toxin are said to help the dead, and a machine has no life to mend.")
            .toActor();
    private static final Clause DEAD = POWERS.reading(
                    "target.dead",
                    "{0} is dead, and has no mind for this power to work on.",
                    "The power needs a roll from its target, and only Farseeing says what to do without one.")
            .toActor();

    private TargetRefusals() {}

    /** Refuses a creature that is dead or was never alive. */
    public static Option<Refusal> notAlive(Creature<SagaSheet> creature) {
        return creature.isDead() || creature.sheet().traits().unliving()
                ? Option.some(creature.refuse(NOT_ALIVE))
                : Option.none();
    }

    /** Refuses a creature that is dead or was never alive, for a power whose text asks for a living one. */
    public static Option<Refusal> notLiving(Creature<SagaSheet> creature) {
        return notAlive(creature).map(refusal -> creature.refuse(NOT_LIVING));
    }

    /** Refuses a dead creature, for a power that works on a mind. */
    public static Option<Refusal> dead(Creature<SagaSheet> creature) {
        return creature.isDead() ? Option.some(creature.refuse(DEAD)) : Option.none();
    }
}
