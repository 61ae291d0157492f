package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;

/** How Psionic Points and Damage come back, during the host's {@code wait} (light activity) and {@code rest}. */
public final class Recovery {
    /** Unbroken rest. Its amount is the seconds since the last full hour. */
    public static final EffectKind RESTING = new EffectKind(
            "resting",
            Palladium.REGAINING.reading(
                    "effect.resting", "is part of the way through an hour of rest", "Unbroken time adds up."));
    /** Unbroken time up to any present rest. Its amount is the seconds since the last full hour. */
    public static final EffectKind LIGHT_ACTIVITY = new EffectKind(
            "light-activity",
            Palladium.REGAINING.reading(
                    "effect.light-activity",
                    "is part of the way through an hour of light activity",
                    "Unbroken time adds up."));

    static final List<EffectKind> EFFECTS = List.of(RESTING, LIGHT_ACTIVITY);

    static final List<Clause> READINGS = List.of(
            Palladium.REGAINING.reading(
                    "reading.blocks",
                    "Only whole half hours and hours count, up to the present maxima, and both pools fill at once. Unbroken time adds up across steps.",
                    "The text gives points by the block, and does not make one pool wait for the other."),
            Palladium.REGAINING.reading(
                    "reading.unbroken",
                    "Casting, negating, a wound or a combat starts the count again. Time in a combat restores nothing.",
                    "Each rate is for an unbroken stretch, and a fight is not light activity."),
            Palladium.REGAINING.reading(
                    "reading.rest",
                    "Rest counts as light activity too. Each unbroken block of either gives 1 point, and each unbroken block of rest gives the remainder of the higher rate.",
                    "Lying down should never restore less than staying up."),
            Palladium.REGAINING.reading(
                    "reading.dying",
                    "Below 0 Damage, neither rate heals it, the time counts toward no hour of healing, and the host's mend is the medical care. Psionic Points still return.",
                    "The proviso stands in the sentence on Damage alone."));

    static final ActionType<PalladiumSheet> INTERRUPT = ActionType.<PalladiumSheet>builder(
                    "interrupt",
                    Palladium.REGAINING,
                    "Breaks the rest or light activity of the actor or, with no actor, of all. Time toward the next points is lost.")
            .needsActor(false)
            .whileDown(true)
            .timing(Timing.NONE)
            .rule(Recovery::resolve)
            .build();

    /** The subject of the count for Damage, which is kept apart only when time below 0 has set it behind. */
    private static final String HEALING = "damage";

    private static final Rate POINTS = new Rate(UnbrokenTime.HOUR / 2, 3, "half hour", "Psionic Points");
    private static final Rate HEALTH = new Rate(UnbrokenTime.HOUR, 2, "hour", "Damage");
    private static final Clause BY_ACTIVITY =
            Palladium.REGAINING.text("recovery.active", "Light activity earns {0} 1 for each {1}: {2} in {3}.");
    private static final Clause BY_REST =
            Palladium.REGAINING.text("recovery.rested", "Rest earns {0} {4} for each {1}: {2} in {3}.");
    private static final Clause BY_BOTH = Palladium.REGAINING.reading(
            "recovery.mixed",
            "Light activity and rest together earn {0} 1 for each {1}, and a whole {1} of rest makes that {4}: {2} in {3}.",
            "Rest counts as light activity too.");
    private static final Clause REGAINED = Palladium.REGAINING.reading(
            "recovery.regained",
            "Within its maxima, {0} regains {1} Psionic Points and {2} Damage.",
            "Regaining gives back only what was lost.");
    private static final Clause NEEDS_CARE = Palladium.REGAINING.text(
            "recovery.needs-care", "{0} is below 0 Damage, and regains none without medical care.");
    private static final Clause BROKEN = Palladium.REGAINING.reading(
            "recovery.broken",
            "{0} is interrupted, and the time toward its next points is lost.",
            "The text gives points only for unbroken time.");

    private Recovery() {}

    /** Returns a break in one creature's rest or light activity. */
    public static Action<PalladiumSheet> interrupt(String creature) {
        return INTERRUPT.by(creature);
    }

    private static Verdict resolve(Table<PalladiumSheet> table, Action<PalladiumSheet> action) {
        if (action.actor().isEmpty()) {
            table.everyone(Recovery::disturb);
        } else {
            disturb(table.actor());
        }
        return Outcome.SUCCESS;
    }

    private static void disturb(Creature<PalladiumSheet> creature) {
        if (creature.effects().has(RESTING) || creature.effects().has(LIGHT_ACTIVITY)) {
            creature.note(BROKEN);
        }
        startOver(creature);
    }

    static void pass(Creature<PalladiumSheet> creature, long seconds, boolean resting) {
        PalladiumSheet sheet = creature.sheet();
        UnbrokenTime forPoints = UnbrokenTime.of(sheet.effects(), "");
        UnbrokenTime forHealth =
                sheet.effects().has(LIGHT_ACTIVITY, HEALING) ? UnbrokenTime.of(sheet.effects(), HEALING) : forPoints;
        int points = POINTS.earned(
                creature, forPoints, seconds, resting, sheet.traits().maxPp() - sheet.pp());
        int health = 0;
        if (sheet.isDying()) {
            creature.note(NEEDS_CARE);
        } else {
            health = HEALTH.earned(
                    creature, forHealth, seconds, resting, sheet.traits().maxDamage() - sheet.damage());
        }
        if (points > 0 || health > 0) {
            creature.note(REGAINED, points, health);
        }
        creature.set(counting(
                sheet.withPp(sheet.pp() + points).withDamage(sheet.damage() + health),
                forPoints.plus(seconds, resting),
                forHealth.plus(seconds, resting)));
    }

    /** Returns the sheet with these counts; one that is dying has no time toward Damage. */
    static PalladiumSheet counting(PalladiumSheet sheet, UnbrokenTime forPoints, UnbrokenTime forHealth) {
        UnbrokenTime healing = sheet.isDying() ? UnbrokenTime.NONE : forHealth;
        Effects effects = forPoints.addedTo(withoutCounts(sheet.effects()), "");
        return sheet.withEffects(healing.equals(forPoints) ? effects : healing.addedTo(effects, HEALING));
    }

    /** Drops the count, which is bookkeeping and so makes no line of explanation. */
    static void startOver(Creature<PalladiumSheet> creature) {
        Effects effects = creature.effects();
        if (!effects.isEmpty()) {
            creature.set(creature.sheet().withEffects(withoutCounts(effects)));
        }
    }

    private static Effects withoutCounts(Effects effects) {
        return effects.minus(effect -> EFFECTS.contains(effect.kind()));
    }

    /** One pool's recovery: a point for each block of light activity, and {@code atRest} for each of rest. */
    private record Rate(int blockSeconds, int atRest, String block, String pool) {
        int earned(Creature<PalladiumSheet> creature, UnbrokenTime time, long seconds, boolean resting, int missing) {
            long blocks = time.blocksIn(seconds, blockSeconds);
            long rested = resting ? time.restBlocksIn(seconds, blockSeconds) : 0;
            long earned = blocks + rested * (atRest - 1);
            if (earned == 0 || missing <= 0) {
                return 0;
            }
            creature.note(
                    !resting ? BY_ACTIVITY : rested == blocks ? BY_REST : BY_BOTH,
                    Message.word(block),
                    earned,
                    Message.word(pool),
                    atRest);
            return (int) Math.min(earned, missing);
        }
    }
}
