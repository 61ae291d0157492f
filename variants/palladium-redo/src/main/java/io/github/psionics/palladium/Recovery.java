package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.NumberField;
import io.github.psionics.palladium.mechanics.Headings;
import io.github.psionics.palladium.mechanics.Price;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;
import java.util.function.BiConsumer;

/** How Psionic Points and Damage come back, during the host's {@code wait} (light activity) and {@code rest}. */
public final class Recovery {
    // Each amount is the unbroken seconds since the last full hour. Damage has counts of its own, which stop below 0.
    static final EffectKind RESTING = count("resting", "an hour of rest");
    static final EffectKind LIGHT_ACTIVITY = count("light-activity", "an hour of light activity or rest");
    private static final EffectKind HEALING_AT_REST = count("healing-at-rest", "an hour of healing at rest");
    private static final EffectKind HEALING = count("healing", "an hour of healing");

    static final List<EffectKind> EFFECTS = List.of(RESTING, LIGHT_ACTIVITY, HEALING_AT_REST, HEALING);

    private static final int HOUR = 3_600;
    private static final Rate POINTS = new Rate(
            Price.POINTS, PalladiumFields.PP, Message.word("Psionic Points"), HOUR / 2, Message.word("half hour"), 3);
    private static final Rate HEALTH =
            new Rate(Price.HEALTH, PalladiumFields.DAMAGE, Message.word("Damage"), HOUR, Message.word("hour"), 2);

    static final List<Rest<PalladiumSheet>> RESTS = List.of(
            Rest.counted(LIGHT_ACTIVITY, HOUR, POINTS::forActivity).includingWaiting(),
            Rest.counted(RESTING, HOUR, POINTS::forRest),
            healing(HEALING, HEALTH::forActivity).includingWaiting(),
            healing(HEALING_AT_REST, HEALTH::forRest));

    static final List<Clause> READINGS = List.of(
            Headings.REGAINING.reading(
                    "reading.blocks",
                    "Only whole half hours and hours count, up to the present maxima, and both pools fill at once. Unbroken time adds up across steps.",
                    "The text gives points by the block, and does not make one pool wait for the other."),
            Headings.REGAINING.reading(
                    "reading.unbroken",
                    "Casting, negating, striking, a wound or a combat starts the count again. Time in a combat restores nothing.",
                    "Each rate is for an unbroken stretch, and a fight is not light activity."),
            Headings.REGAINING.reading(
                    "reading.rest",
                    "Rest counts as light activity too. Each unbroken block of either gives 1 point, and each unbroken block of rest gives the remainder of the higher rate.",
                    "Lying down should never restore less than staying up."),
            Headings.REGAINING.reading(
                    "reading.dying",
                    "Below 0 Damage, neither rate heals it, the time counts toward no hour of healing, and the host's mend is the medical care. Psionic Points still return.",
                    "The proviso stands in the sentence on Damage alone."));

    static final ActionType<PalladiumSheet> INTERRUPT = ActionType.<PalladiumSheet>builder(
                    "interrupt",
                    Headings.REGAINING,
                    "Breaks the rest or light activity of the actor or, with no actor, of all. Time toward the next points is lost.")
            .needsActor(false)
            .whileDown(true)
            .timing(Timing.NONE)
            .secret(true)
            .rule(Recovery::resolve)
            .build();

    private static final Clause BY_ACTIVITY = Headings.REGAINING.reading(
            "recovery.active",
            "At 1 for each unbroken {3} of light activity or rest, up to its maximum, {0} regains {1} {2} and has {4}.",
            "Rest counts as light activity too.");
    private static final Clause BY_REST = Headings.REGAINING.text(
            "recovery.rested",
            "An unbroken {3} of rest gives {5} in place of 1, so {0} regains {1} more {2} and has {4}.");

    private static final Clause BROKEN = Headings.REGAINING.reading(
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
        if (creature.effects().has(LIGHT_ACTIVITY)) {
            creature.note(BROKEN);
        }
        Rest.interruptAll(creature);
    }

    private static EffectKind count(String id, String block) {
        return new EffectKind(
                id,
                Headings.REGAINING.reading(
                        "effect." + id, "is part of the way through " + block, "Unbroken time adds up."));
    }

    private static Rest<PalladiumSheet> healing(
            EffectKind count, BiConsumer<Creature<PalladiumSheet>, Rest.Stretch> recovery) {
        return Rest.<PalladiumSheet>counted(count, HOUR, (creature, time) -> {
                    if (!creature.sheet().isDying()) {
                        recovery.accept(creature, time);
                    }
                })
                .keptWhile(sheet -> !sheet.isDying());
    }

    /** Format 1 has one count, of rest or else of light activity, which serves both pools. */
    static PalladiumSheet upgrade(PalladiumSheet sheet) {
        int rested = sheet.effects().amount(RESTING);
        int unbroken = rested + sheet.effects().amount(LIGHT_ACTIVITY);
        Effects counts = plus(sheet.effects(), LIGHT_ACTIVITY, rested);
        return sheet.withEffects(
                sheet.isDying() ? counts : plus(plus(counts, HEALING, unbroken), HEALING_AT_REST, rested));
    }

    private static Effects plus(Effects effects, EffectKind count, int seconds) {
        return seconds == 0
                ? effects
                : effects.plus(count.lasting(Duration.untilUsed()).withAmount(seconds));
    }

    /** One pool's recovery: a point for each block of light activity, and {@code atRest} for each block of rest. */
    private record Rate(
            Pool<PalladiumSheet> pool,
            NumberField<PalladiumSheet> field,
            Message points,
            int blockSeconds,
            Message block,
            int atRest) {
        void forActivity(Creature<PalladiumSheet> creature, Rest.Stretch time) {
            restore(creature, time.completed(blockSeconds), BY_ACTIVITY);
        }

        void forRest(Creature<PalladiumSheet> creature, Rest.Stretch time) {
            restore(creature, time.completed(blockSeconds) * (atRest - 1), BY_REST);
        }

        private void restore(Creature<PalladiumSheet> creature, long earned, Clause rule) {
            int regained = pool.restore(creature, earned);
            if (regained > 0) {
                creature.note(rule, regained, points, block, field.get(creature.sheet()), atRest);
            }
        }
    }
}
