package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.BIOSTASIS;
import static io.github.psionics.saga.text.Headings.DESCRIPTIONS;
import static io.github.psionics.saga.text.Headings.INVINCIBLE_STAND;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rest;
import io.github.psionics.saga.DeathCause;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.text.Clause;

/** Changes of status, and the two effects that can end in death. A feral stays feral through them all. */
public final class LifeAndDeath {
    /** Why nothing heals the dead or a machine. */
    public static final Clause NOT_ALIVE = DESCRIPTIONS
            .reading(
                    "target.not-alive",
                    "{0} is not a living creature.",
                    "Only Biostasis and Purge Toxin are said to help the dead, and a machine has no life to mend.")
            .toActor();

    /** The Constitution or Wisdom below which Burn Out kills or maddens. */
    static final int LEAST_SCORE = 3;

    private static final int PAST_SAVING = -30;
    private static final Clause FALLS = INVINCIBLE_STAND
            .text("stand.falls", "At -30 hit points or fewer, {0} dies in spite of Invincible Stand.")
            .open();
    private static final Clause STILL_BELOW =
            INVINCIBLE_STAND.text("stand.below", "{0} is still below 0 hit points, and must save or die.");
    private static final Clause SURVIVES = INVINCIBLE_STAND
            .text("stand.survives", "{0} lives, with 1 hit point.")
            .seenAs("{0} lives.");
    private static final Clause DIES = INVINCIBLE_STAND
            .text("stand.dies", "{0} dies as Invincible Stand ends.")
            .open();
    private static final Clause UNTREATED = BIOSTASIS
            .text("biostasis.untreated", "No treatment came within a day, and {0} dies.")
            .open();

    private LifeAndDeath() {}

    public static void die(Creature<SagaSheet> creature, DeathCause cause) {
        keepMadness(creature, creature.sheet());
        creature.set(withDeath(creature.sheet(), cause).withStatus(Status.DEAD));
        endLife(creature);
    }

    /** Brings a creature back, or round, at these hit points. A feral is still feral. */
    public static void revive(Creature<SagaSheet> creature, int hp) {
        creature.set(withDeath(creature.sheet(), DeathCause.WOUNDS).withHp(hp));
        wake(creature);
    }

    public static void knockOut(Creature<SagaSheet> creature) {
        keepMadness(creature, creature.sheet());
        creature.set(creature.sheet().withStatus(Status.UNCONSCIOUS));
    }

    /** Lets a creature act again. */
    public static void wake(Creature<SagaSheet> creature) {
        SagaSheet sheet = creature.sheet();
        boolean feral = sheet.status() == Status.FERAL
                || isBurntOut(sheet)
                || sheet.effects().has(SagaEffects.INSANE);
        creature.set(sheet.withStatus(feral ? Status.FERAL : Status.OK));
        creature.lose(SagaEffects.INSANE);
        creature.lose(SagaEffects.IN_STASIS);
    }

    /** Kills a creature that Invincible Stand can no longer hold up. */
    public static void fallIfPastSaving(Creature<SagaSheet> creature) {
        if (creature.sheet().hp() <= PAST_SAVING && creature.effects().has(SagaEffects.STANDING)) {
            creature.note(FALLS);
            die(creature, DeathCause.WOUNDS);
        }
    }

    /** Has a creature that is still below 0 save or die, unless another Invincible Stand holds it up. */
    public static void standEnds(Creature<SagaSheet> creature, Effect stand) {
        if (creature.sheet().hp() >= 0
                || creature.isDead()
                || creature.effects().has(SagaEffects.STANDING)) {
            return;
        }
        creature.note(STILL_BELOW);
        if (Health.saves(creature)) {
            creature.set(creature.sheet().withHp(1));
            creature.note(SURVIVES);
        } else {
            creature.note(DIES);
            die(creature, DeathCause.WOUNDS);
        }
    }

    /** Applies the end of the day in which treatment had to come. */
    public static void stasisEnds(Creature<SagaSheet> creature, Effect stasis) {
        creature.note(UNTREATED);
        die(creature, DeathCause.WOUNDS);
    }

    /** Applies what follows from the host's setting a status or hit points. */
    public static void afterChange(Creature<SagaSheet> creature, SagaSheet before) {
        Status status = creature.sheet().status();
        if (status == Status.DEAD || status == Status.UNCONSCIOUS) {
            keepMadness(creature, before);
        } else {
            creature.lose(SagaEffects.INSANE);
            creature.lose(SagaEffects.IN_STASIS);
        }
        if (status == Status.DEAD) {
            endLife(creature);
            return;
        }
        if (before.isDead()) {
            // A later death must not inherit this one's cause and age.
            creature.set(withDeath(creature.sheet(), DeathCause.WOUNDS));
        }
        fallIfPastSaving(creature);
    }

    /** Remembers the madness of a feral that is losing its status, where its Wisdom does not already show it. */
    private static void keepMadness(Creature<SagaSheet> creature, SagaSheet before) {
        if (before.status() == Status.FERAL && !isBurntOut(creature.sheet())) {
            creature.renew(SagaEffects.INSANE.lasting(Duration.untilUsed()));
        }
    }

    private static boolean isBurntOut(SagaSheet sheet) {
        return sheet.isPsion() && sheet.traits().wis() < LEAST_SCORE;
    }

    private static void endLife(Creature<SagaSheet> creature) {
        Rest.interruptAll(creature);
        creature.lose(SagaEffects.FLEEING);
        creature.lose(SagaEffects.STANDING);
        creature.lose(SagaEffects.IN_STASIS);
    }

    private static SagaSheet withDeath(SagaSheet sheet, DeathCause cause) {
        return sheet.withTraits(
                sheet.traits().withDeathCause(cause).withDeadRounds(0).withDeadSeconds(0));
    }
}
