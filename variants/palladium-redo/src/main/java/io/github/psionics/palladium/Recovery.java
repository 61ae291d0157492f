package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.List;

/** How Psionic Points and Damage come back, during the host's {@code wait} (light activity) and {@code rest}. */
public final class Recovery {
    /** Unbroken rest. Its amount is the seconds since the last full hour. */
    public static final EffectKind RESTING = new EffectKind(
            "resting", Palladium.REGAINING.text("effect.resting", "is part of the way through an hour of rest"));
    /** Unbroken light activity. Its amount is the seconds since the last full hour. */
    public static final EffectKind LIGHT_ACTIVITY = new EffectKind(
            "light-activity",
            Palladium.REGAINING.text("effect.light-activity", "is part of the way through an hour of light activity"));

    static final List<EffectKind> EFFECTS = List.of(RESTING, LIGHT_ACTIVITY);

    static final List<Clause> READINGS = List.of(
            Palladium.REGAINING.reading(
                    "reading.blocks",
                    "Only whole half hours and hours count, up to the present maxima, and both pools fill at once. Unbroken time adds up across steps.",
                    "The text gives points by the block, and does not make one pool wait for the other."),
            Palladium.REGAINING.reading(
                    "reading.unbroken",
                    "Casting, negating, a wound, a combat or a change between rest and light activity starts the count again. Time in a combat restores nothing.",
                    "Each rate is for an unbroken stretch of one thing, and a fight is not light activity."),
            Palladium.REGAINING.reading(
                    "reading.dying",
                    "Below 0 Damage, neither rate heals it and the host's mend is the medical care. Psionic Points still return.",
                    "The proviso stands in the sentence on Damage alone."));

    static final ActionType<PalladiumSheet> INTERRUPT = ActionType.<PalladiumSheet>builder(
                    "interrupt",
                    Palladium.REGAINING,
                    "Breaks the rest or light activity of the actor or, with no actor, of all. Time toward the next points is lost.")
            .needsActor(false)
            .rule(Recovery::resolve)
            .build();

    private static final int HOUR = 3_600;
    private static final int HALF_HOUR = HOUR / 2;
    private static final Clause REGAINED =
            Palladium.REGAINING.text("recovery.regained", "{0} regains {1} Psionic Points and {2} Damage.");

    private Recovery() {}

    /** Returns a break in one creature's rest or light activity. */
    public static Action<PalladiumSheet> interrupt(String creature) {
        return INTERRUPT.by(creature);
    }

    private static Verdict resolve(Table<PalladiumSheet> table, Action<PalladiumSheet> action) {
        if (action.actor().isEmpty()) {
            table.everyone(Recovery::startOver);
        } else {
            startOver(table.actor());
        }
        return Outcome.SUCCESS;
    }

    static void pass(Creature<PalladiumSheet> creature, long seconds, boolean resting) {
        EffectKind pace = resting ? RESTING : LIGHT_ACTIVITY;
        long before = creature.effects().amount(pace);
        long after = before + seconds;
        startOver(creature);

        PalladiumSheet sheet = creature.sheet();
        int maxPp = sheet.traits().maxPp();
        long earned = (after / HALF_HOUR - before / HALF_HOUR) * (resting ? 3 : 1);
        int points = (int) Math.max(0, Math.min(earned, maxPp - sheet.pp()));
        int health = sheet.isDying() ? 0 : sheet.healable((after / HOUR - before / HOUR) * (resting ? 2 : 1));
        if (points > 0 || health > 0) {
            sheet = sheet.withPp(sheet.pp() + points).withDamage(sheet.damage() + health);
            creature.note(REGAINED, points, health);
        }
        // The count is kept only while there is something left for it to restore.
        if (after % HOUR > 0 && (sheet.pp() < maxPp || (!sheet.isDying() && sheet.healable(1) > 0))) {
            sheet = sheet.withEffects(
                    sheet.effects().plus(pace.lasting(Duration.untilUsed()).withAmount((int) (after % HOUR))));
        }
        creature.set(sheet);
    }

    /** Drops the count, which is bookkeeping and so makes no line of explanation. */
    static void startOver(Creature<PalladiumSheet> creature) {
        Effects effects = creature.effects();
        if (!effects.isEmpty()) {
            creature.set(creature.sheet().withEffects(effects.minus(effect -> EFFECTS.contains(effect.kind()))));
        }
    }
}
