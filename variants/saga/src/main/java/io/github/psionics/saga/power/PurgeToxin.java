package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.PURGE_TOXIN;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.DeathCause;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.text.Clause;

/** Gives another chance against a poison or a disease. */
public final class PurgeToxin {
    public static final Param<Boolean> CONGENITAL =
            Param.flag("congenital", "Whether the illness is genetic or was there from birth.");

    private static final Formula SAVE = Health.SAVE_DIE.plus("Purge Toxin", 2);
    private static final int LAST_ROUND = 3;
    private static final Clause INBORN = PURGE_TOXIN
            .text("purge.inborn", "The illness of {0} is inborn, and cannot be purged.")
            .toActor();
    private static final Clause HEALTHY = PURGE_TOXIN
            .text("purge.healthy", "{0} is neither poisoned nor diseased.")
            .toActor();
    private static final Clause GONE = PURGE_TOXIN
            .text("purge.gone", "{0} did not die of poison or disease in the last three rounds.")
            .toActor();
    private static final Clause REVIVED = PURGE_TOXIN
            .text("purge.revived", "{0} lives again, with 1 hit point.")
            .seenAs("{0} lives again.");
    private static final Clause CURED = PURGE_TOXIN.reading(
            "reading.purge",
            "A passed save cures the affliction.",
            "The power is said to eliminate it, and the save is its only mechanic.");

    public static final SagaPower POWER = SagaPower.builder(
                    "purge-toxin",
                    PURGE_TOXIN,
                    "A touched creature saves again against a poison or a disease, at +2 plus its Con modifier. One that died of it within three rounds revives with 1 hit point on a passed save.")
            .timing(Timing.FULL_ROUND)
            .usage(Usage.HEAL)
            .aim(Aim.TOUCH)
            .addDcs(7)
            .strain(1)
            .addOptional(CONGENITAL)
            .addReadings(CURED)
            .addRestrictions(new Restriction(
                    use -> use.get(CONGENITAL), use -> use.target().refuse(INBORN)))
            .addRestrictions(Restriction.onTarget(
                    target -> !target.isDead() && !target.traits().afflicted(), HEALTHY))
            .addRestrictions(Restriction.onTarget(target -> target.isDead() && !justDiedOfToxin(target.traits()), GONE))
            .effect(PurgeToxin::purge)
            .build();

    private PurgeToxin() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static boolean justDiedOfToxin(Traits traits) {
        boolean ofToxin = traits.deathCause() == DeathCause.POISON || traits.deathCause() == DeathCause.DISEASE;
        return ofToxin && traits.deadRounds() <= LAST_ROUND;
    }

    private static Outcome purge(Use use) {
        if (!use.roll().passes()) {
            return Outcome.FAILURE;
        }
        Creature<SagaSheet> target = use.target();
        Formula save = SAVE.plus(Attribute.CON.label(), target.sheet().modifier(Attribute.CON));
        if (!Health.saves(target, save)) {
            return Outcome.PARTIAL;
        }
        target.set(target.sheet().withTraits(target.sheet().traits().withAfflicted(false)));
        target.note(CURED);
        if (target.isDead()) {
            LifeAndDeath.revive(target, 1);
            target.note(REVIVED);
        }
        return Outcome.SUCCESS;
    }
}
