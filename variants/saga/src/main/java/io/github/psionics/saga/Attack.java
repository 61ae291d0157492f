package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** What Battle Strike, Rage and a feint add to an attack that the host is about to make. */
public final class Attack {
    /** Whether the attack is in melee. */
    public static final Param<Boolean> MELEE = Param.flag("melee", "Whether it is a melee attack, which Rage helps.");
    /** What to add to the attack roll. */
    public static final Quantity ATTACK_BONUS =
            new Quantity("attackBonus", "What Battle Strike and Rage add to the attack roll.");
    /** What to add to the damage of a hit. */
    public static final Quantity DAMAGE_BONUS =
            new Quantity("damageBonus", "What Battle Strike's dice and Rage add to the damage if it hits.");
    /** What to take off the target's defence. */
    public static final Quantity IGNORED_DEX =
            new Quantity("ignoredDex", "The target's Dex bonus that a feint takes away.");

    private static final Citation CITED = Saga.SOURCE.heading("Battle Strike");
    private static final Clause EXTRA = CITED.text("strike.dice", "the extra damage of Battle Strike");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "attack",
                    CITED,
                    "The host is about to make a weapon attack: this reports the bonuses that apply, and uses up Battle Strike and a feint.")
            .cost("what the host game charges for it")
            .addOptional(Param.TARGET, MELEE)
            .addResults(ATTACK_BONUS, DAMAGE_BONUS, IGNORED_DEX)
            .rule(Attack::resolve)
            .build();

    private Attack() {}

    /** Returns a creature's weapon attack. */
    public static Action<SagaSheet> by(String attacker) {
        return ACTION.by(attacker);
    }

    /** Uses up Battle Strike, and returns its dice; 0 if there was none. */
    public static int spendStrike(Creature<SagaSheet> attacker) {
        int dice = attacker.effects().amount(SagaEffects.STRIKING);
        attacker.lose(SagaEffects.STRIKING);
        return Math.max(0, dice);
    }

    /** Rolls Battle Strike's extra damage. */
    public static int strikeDamage(Creature<SagaSheet> attacker, int dice) {
        return attacker.roll(Dice.of(dice, 6), EXTRA);
    }

    /** Uses up a feint against this target, and returns the Dex bonus that it ignores. A Dex penalty stays. */
    public static int spendFeint(Creature<SagaSheet> attacker, Creature<SagaSheet> target) {
        if (!attacker.effects().has(SagaEffects.FEINTING, target.name())) {
            return 0;
        }
        attacker.lose(effect -> effect.is(SagaEffects.FEINTING, target.name()));
        return Math.max(0, target.sheet().modifier(Attribute.DEX));
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> attacker = table.actor();
        Option<Refusal> unable = Readiness.toAct(attacker, Time.STANDARD);
        if (unable.isDefined()) {
            return unable.get();
        }
        Recovery.interrupt(attacker);
        int ignored = action.has(Param.TARGET) ? spendFeint(attacker, table.target()) : 0;
        int rage = action.get(MELEE) ? attacker.effects().amount(SagaEffects.RAGING) : 0;
        int dice = spendStrike(attacker);
        table.report(ATTACK_BONUS, rage + Math.min(dice, 1));
        table.report(DAMAGE_BONUS, rage + strikeDamage(attacker, dice));
        table.report(IGNORED_DEX, ignored);
        return Outcome.SUCCESS;
    }
}
