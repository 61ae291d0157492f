package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.BATTLE_STRIKE;
import static io.github.psionics.saga.text.Headings.MIND_TRICK;
import static io.github.psionics.saga.text.Headings.RAGE;
import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rest;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.text.Clause;
import org.jspecify.annotations.Nullable;

/**
 * What Battle Strike, Rage, a feint and a provoking power give one attack, whether with a weapon, Disarm or a hurl.
 *
 * @param rage what Rage adds to the roll and the damage
 * @param strikeDice the extra d6 of Battle Strike, which also adds 1 to the roll
 * @param ignoredDex what comes off the number that the attack must meet
 */
public record AttackBonuses(int rage, int strikeDice, int ignoredDex) {
    public static final AttackBonuses NONE = new AttackBonuses(0, 0, 0);

    private static final Clause EXTRA = BATTLE_STRIKE.text("strike.dice", "the extra damage of Battle Strike");
    private static final Clause STRIKES =
            BATTLE_STRIKE.text("strike.spent", "Battle Strike adds 1 to this attack by {0}, and {1}d6 to any damage.");
    private static final Clause RAGES =
            RAGE.text("rage.adds", "Rage adds {1} to this melee attack by {0}, and to its damage.");
    private static final Clause FEINTED =
            MIND_TRICK.text("trick.feinted", "The feint denies {0} its Dex bonus of {1} against this attack.");
    private static final Clause OPEN =
            USING_POWERS.text("exposed.attack", "Using a power denies {0} its Dex bonus of {1} against this attack.");

    /** Returns the bonuses of an attack that a power makes, and uses up those that serve once. */
    public static AttackBonuses spend(Creature<SagaSheet> attacker, Creature<SagaSheet> target) {
        return spend(attacker, target, false, false);
    }

    /** Does the same for a weapon attack. A feint needs its target to be named. */
    public static AttackBonuses spend(
            Creature<SagaSheet> attacker, @Nullable Creature<SagaSheet> target, boolean melee, boolean provoked) {
        Effects effects = attacker.effects();
        if (effects.isEmpty() && !provoked) {
            return NONE;
        }
        Rest.interruptAll(attacker);
        int ignored = 0;
        if (target != null && (provoked || effects.hasAimedAt(SagaEffects.FEINTING, target.name()))) {
            ignored = Math.max(0, target.sheet().modifier(Attribute.DEX));
            target.note(provoked ? OPEN : FEINTED, ignored);
            attacker.lose(effect -> effect.isAimedAt(SagaEffects.FEINTING, target.name()));
        }
        int rage = melee ? effects.strongest(SagaEffects.RAGING) : 0;
        if (rage > 0) {
            attacker.note(RAGES, rage);
        }
        int dice = effects.strongest(SagaEffects.STRIKING);
        if (dice > 0) {
            attacker.note(STRIKES, dice);
        }
        attacker.lose(SagaEffects.STRIKING);
        return new AttackBonuses(rage, dice, ignored);
    }

    public Formula addedTo(Formula roll) {
        return roll.plus("Battle Strike", Math.min(strikeDice, 1)).plus("Rage", rage);
    }

    /** Returns the check of an attack roll against the host's number. */
    public Check check(Formula roll, int needs) {
        return Check.meet(addedTo(roll), needs - ignoredDex);
    }

    /** Rolls what a hit deals beyond its own damage. */
    public int rollDamage(Creature<SagaSheet> attacker) {
        return rage + (strikeDice == 0 ? 0 : attacker.roll(Dice.of(strikeDice, 6), EXTRA));
    }
}
