package io.github.psionics.saga;

import io.github.psionics.Limits;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;

/** What can befall a creature, whichever power or step of the host's is the cause. */
public final class Body {
    /** The hit points at which even Invincible Stand fails. */
    public static final int PAST_SAVING = -30;

    static final int LEAST_SCORE = 3;

    private static final Citation CITED = Saga.SOURCE.heading("Using Psionic Powers");
    private static final Clause HURT =
            CITED.host("hurt", "{0} takes {1} damage, and has {2} hit points.").seenAs("{0} takes {1} damage.");
    private static final Clause HEALED =
            CITED.host("healed", "{0} regains {1} hit points, and has {2}.").seenAs("{0} is healed.");
    private static final Clause STRAINED = CITED.text("strained", "{0} gains {1} System Strain, and has {2}.");
    private static final Clause CAPPED = CITED.ruled(
                    "strain.cap", "{0} has {1} System Strain, and {2} more would pass a Constitution of {3}.")
            .seenAs("{0} can bear no more System Strain.");
    private static final Clause OVERFLOWS =
            CITED.ruled("strain.lowered", "System Strain cannot pass Constitution, so that of {0} falls to {1}.");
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
    private static final Clause SAVE = CITED.host("save", "the Physical Effect save");
    private static final Clause FALLS = Saga.SOURCE
            .heading("Invincible Stand")
            .text("stand.falls", "{0} is past even Invincible Stand, and dies.")
            .open();

    static final List<Clause> READINGS = List.of(
            CITED.reading(
                    "reading.below-zero",
                    "Hit points may go below zero. At 0 or fewer a creature is down unless Invincible Stand holds it up. The host sets its status, except where a power says.",
                    "The text leaves dying to its host game, and Invincible Stand would grant nothing if anyone could act below zero."),
            Saga.SOURCE
                    .heading("Stun")
                    .reading(
                            "reading.stun-overlap",
                            "Of two stuns the longer holds, and a stun ends any concentration.",
                            "Nothing says that stuns add up, and a stunned psion cannot spend the action to maintain a power."));

    private Body() {}

    /** Deals damage, with all that a wound sets off. */
    public static void hurt(Creature<SagaSheet> creature, int damage) {
        SagaSheet sheet = creature.sheet();
        int hp = Limits.saturate((long) sheet.hp() - damage);
        creature.set(sheet.withHp(hp));
        creature.note(HURT, damage, hp);
        if (damage > 0 && !sheet.effects().isEmpty()) {
            creature.lose(SagaEffects.FLEEING);
            Recovery.interrupt(creature);
            fallIfPastSaving(creature);
        }
    }

    /** Kills a creature that Invincible Stand can no longer hold up. */
    public static void fallIfPastSaving(Creature<SagaSheet> creature) {
        if (creature.sheet().hp() <= PAST_SAVING && creature.effects().has(SagaEffects.STANDING)) {
            creature.note(FALLS);
            die(creature, DeathCause.WOUNDS);
        }
    }

    /** Heals up to the maximum, which also counts as treatment after Biostasis, and returns what was restored. */
    public static int heal(Creature<SagaSheet> creature, long amount) {
        SagaSheet sheet = creature.sheet();
        int restored = (int) Math.max(0, Math.min(amount, sheet.traits().maxHp() - sheet.hp()));
        creature.set(sheet.withHp(sheet.hp() + restored));
        creature.note(HEALED, restored, sheet.hp() + restored);
        if (sheet.effects().has(SagaEffects.IN_STASIS)) {
            wake(creature);
        }
        return restored;
    }

    /** Returns half of some damage, rounded as the table has ruled. */
    public static int half(Table<SagaSheet> table, int damage) {
        return (table.ruling(SagaRulings.HALF_ROUNDING) == SagaRulings.Rounding.UP ? damage + 1 : damage) / 2;
    }

    /** Returns the Physical Effect save's d20, for a power to add its bonuses to. */
    public static Formula saveDie() {
        return Formula.of(Dice.die(20));
    }

    /** Rolls a Physical Effect save. */
    public static boolean saves(Creature<SagaSheet> creature, Formula formula) {
        return creature.check(Check.meet(formula, creature.sheet().traits().physicalSave()), SAVE)
                .passes();
    }

    /** Stuns for some of the creature's next turns. */
    public static void stun(Creature<SagaSheet> creature, int rounds) {
        creature.reinforce(SagaEffects.STUNNED.lasting(Duration.untilNextTurnEnds(creature.name(), rounds)));
    }

    /** Kills a creature. */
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

    /** Leaves a creature unconscious. */
    public static void knockOut(Creature<SagaSheet> creature) {
        keepMadness(creature, creature.sheet());
        creature.set(creature.sheet().withStatus(Status.UNCONSCIOUS));
    }

    /** Remembers the madness of a feral that is losing its status, where its Wisdom does not already show it. */
    static void keepMadness(Creature<SagaSheet> creature, SagaSheet before) {
        if (before.status() == Status.FERAL && !isBurntOut(creature.sheet())) {
            creature.renew(SagaEffects.INSANE.lasting(Duration.untilUsed()));
        }
    }

    private static boolean isBurntOut(SagaSheet sheet) {
        return sheet.isPsion() && sheet.traits().wis() < LEAST_SCORE;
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

    /** Refuses a creature that is dead or was never alive. */
    public static Option<Refusal> notAlive(Creature<SagaSheet> creature) {
        SagaSheet sheet = creature.sheet();
        return sheet.status() == Status.DEAD || sheet.traits().unliving()
                ? Option.some(creature.refuse(NOT_ALIVE))
                : Option.none();
    }

    /** Refuses a creature that is dead or was never alive, for a power whose text asks for a living one. */
    public static Option<Refusal> notLiving(Creature<SagaSheet> creature) {
        return notAlive(creature).map(refusal -> creature.refuse(NOT_LIVING));
    }

    /** Refuses a dead creature, for a power that works on a mind. */
    public static Option<Refusal> dead(Creature<SagaSheet> creature) {
        return creature.sheet().isDead() ? Option.some(creature.refuse(DEAD)) : Option.none();
    }

    static void endLife(Creature<SagaSheet> creature) {
        Recovery.interrupt(creature);
        creature.lose(SagaEffects.FLEEING);
        creature.lose(SagaEffects.STANDING);
        creature.lose(SagaEffects.IN_STASIS);
    }

    static SagaSheet withDeath(SagaSheet sheet, DeathCause cause) {
        return sheet.withTraits(
                sheet.traits().withDeathCause(cause).withDeadRounds(0).withDeadSeconds(0));
    }

    static Option<Refusal> tooStrained(Creature<SagaSheet> creature, int more) {
        SagaSheet sheet = creature.sheet();
        boolean over = sheet.strain() + more > sheet.traits().con()
                && creature.table().ruling(SagaRulings.STRAIN_CAP) == SagaRulings.StrainCap.CONSTITUTION;
        return over
                ? Option.some(creature.refuse(
                        CAPPED, sheet.strain(), more, sheet.traits().con()))
                : Option.none();
    }

    static void strain(Creature<SagaSheet> creature, int more) {
        int strain = Limits.saturate((long) creature.sheet().strain() + more);
        creature.set(creature.sheet().withStrain(strain));
        creature.note(STRAINED, more, strain);
        capStrain(creature);
    }

    static void capStrain(Creature<SagaSheet> creature) {
        SagaSheet sheet = creature.sheet();
        int con = sheet.traits().con();
        if (sheet.strain() > con
                && creature.table().ruling(SagaRulings.STRAIN_CAP) == SagaRulings.StrainCap.CONSTITUTION) {
            creature.set(sheet.withStrain(con));
            creature.note(OVERFLOWS, con);
        }
    }
}
