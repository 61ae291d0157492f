package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Limits;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.PirateFields;
import io.github.psionics.voidpirates.PirateSheet;
import org.jspecify.annotations.Nullable;

/** Damage and healing, whichever talent or step of the host's is the cause. */
public final class Wounds {
    /** The time over which self-healing arrives. */
    public static final long HEALING_SECONDS = 3_600;

    public static final Clause READING = Headings.TABLE.reading(
            "reading.armour",
            "In the entry for Energy Manipulation, AR is armour. Worn armour is taken off first, and the shield absorbs what is left until it is used up. A bolt ignores half of each, rounded down.",
            "An Action Roll cannot absorb damage, and the shield is called temporary armour.");

    private static final Citation CITED = Headings.TABLE;
    private static final Clause DAMAGE = CITED.text("damage", "the damage");
    // The number of dice would tell the roller what the opponent rolled.
    private static final Clause DAMAGE_BY_MARGIN = DAMAGE.withHiddenModifiers();
    // Where armour stops it all, the amount is the attacker's roll.
    private static final Clause STOPPED = CITED.host("armour", "The armour of {0} stops {1} damage.")
            .gmOnly()
            .seenAs("The armour of {0} stops damage.");
    private static final Clause ABSORBED = CITED.reading(
                    "absorbed",
                    "The shield of {0} absorbs {1} damage, and has {2} left.",
                    "The text has the shield absorb damage, so it wears down.")
            .seenAs("The shield of {0} absorbs damage.");
    private static final Clause SHIELD_DAMPENED = CITED.reading(
            "shield.dampened", "{0} is dampened, so its shield absorbs nothing.", "The shield is psionic.");
    private static final Clause PIERCED = CITED.reading(
            "pierced",
            "A protection of {1} counts as {2} for {0} against a bolt.",
            "A bolt ignores half of armour, and the ignored half is rounded down.");
    private static final Clause STRONGER = Headings.RESOLUTION
            .ruled("roll.margin", "A margin of {1} gives {0} another {2}d6 of damage: 1d6 for each full 3.")
            .gmOnly();
    private static final Clause HURT =
            CITED.host("hurt", "{0} takes {1} damage, and has {2} hp.").seenAs("{0} takes {1} damage.");
    private static final Clause HEALED = CITED.host("healed", "{0} regains {1} hp, and has {2}.");

    private static final Clause ARRIVES = CITED.reading(
            "metabolism.arrives",
            "Of the self-healing of {0}, this time brings {1}.",
            "The text spreads it over the hour, so it arrives evenly.");
    private static final Pool<PirateSheet> HIT_POINTS =
            Pool.of(PirateFields.HP, "hit points").upTo(sheet -> sheet.traits().maxHp());

    private Wounds() {}

    /** Rolls the damage of a talent that has hit, and deals it through armour and shield. */
    public static void strike(Success success, int dice, Piercing piercing) {
        Creature<PirateSheet> target = success.table().target();
        int rolled = success.rollShare(
                dice + success.extra(1, STRONGER), Success.marginCounts(success.table()) ? DAMAGE_BY_MARGIN : DAMAGE);
        int unstopped = pastArmour(target, rolled, success.get(ActionRoll.ARMOUR), piercing);
        success.report(Quantity.DAMAGE, deal(target, unstopped, piercing));
    }

    static int pastArmour(Creature<PirateSheet> target, int damage, int worn, Piercing piercing) {
        if (worn == 0) {
            return damage;
        }
        int armour = piercing.against(target, worn);
        int stopped = Math.max(0, Math.min(armour, damage));
        target.note(STOPPED, stopped);
        target.table().report(ActionRoll.ARMOUR_MET, armour);
        return damage - stopped;
    }

    /** Deals damage through any shield, and returns what got through. */
    static int deal(Creature<PirateSheet> creature, int amount, Piercing piercing) {
        int damage = amount - absorb(creature, amount, piercing);
        creature.note(HURT, damage, HIT_POINTS.lose(creature, damage));
        return damage;
    }

    private static int absorb(Creature<PirateSheet> creature, int amount, Piercing piercing) {
        Effects effects = creature.effects();
        int shield = effects.strongest(PirateEffects.SHIELDED);
        if (shield <= 0 || amount == 0) {
            return 0;
        }
        if (effects.has(PirateEffects.DAMPENED)) {
            creature.note(SHIELD_DAMPENED);
            return 0;
        }
        int absorbed = Math.min(amount, piercing.against(creature, shield));
        creature.note(ABSORBED, absorbed, shield - absorbed);
        if (absorbed == shield) {
            creature.lose(PirateEffects.SHIELDED);
        } else {
            creature.set(creature.sheet().withEffects(effects.changed(effect -> worn(effect, amount, piercing))));
        }
        return absorbed;
    }

    /** Shields overlap and do not add up, so each wears down as it would have alone. */
    private static @Nullable Effect worn(Effect effect, int damage, Piercing piercing) {
        int left = effect.amount() - Math.min(damage, piercing.leaves(effect.amount()));
        return !effect.is(PirateEffects.SHIELDED) ? effect : left > 0 ? effect.withAmount(left) : null;
    }

    /** Heals up to the maximum, and returns what was restored. */
    static int heal(Creature<PirateSheet> creature, int amount) {
        int restored = HIT_POINTS.restore(creature, amount);
        creature.note(HEALED, restored, creature.sheet().hp());
        return restored;
    }

    static void healOver(Creature<PirateSheet> creature, long seconds) {
        int arriving = arrivingWithin(creature.sheet(), seconds);
        if (arriving > 0) {
            creature.note(ARRIVES, arriving);
            heal(creature, arriving);
        }
    }

    /** Returns the self-healing that the next so many seconds bring. However the hour is cut up, it adds up the same. */
    public static int arrivingWithin(PirateSheet sheet, long seconds) {
        long arriving = 0;
        for (int index = 0; index < sheet.effects().size(); index++) {
            Effect effect = sheet.effects().get(index);
            if (effect.is(PirateEffects.MENDING) && effect.duration() instanceof Duration.Seconds time) {
                arriving += arrived(effect, time.left() - seconds) - arrived(effect, time.left());
            }
        }
        return Limits.saturate(arriving);
    }

    private static long arrived(Effect mending, long secondsLeft) {
        long elapsed = HEALING_SECONDS - Math.max(0, Math.min(secondsLeft, HEALING_SECONDS));
        return mending.amount() * elapsed / HEALING_SECONDS;
    }

    /** How much protection an attack ignores. */
    public enum Piercing {
        NONE,
        HALF;

        int leaves(int protection) {
            return this == HALF ? protection - protection / 2 : protection;
        }

        int against(Creature<PirateSheet> wearer, int protection) {
            if (this == HALF) {
                wearer.note(PIERCED, protection, leaves(protection));
            }
            return leaves(protection);
        }
    }
}
