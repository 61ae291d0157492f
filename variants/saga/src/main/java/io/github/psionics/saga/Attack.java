package io.github.psionics.saga;

import static io.github.psionics.saga.text.Headings.BATTLE_STRIKE;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.psion.AttackBonuses;
import io.github.psionics.saga.psion.Readiness;

/** What Battle Strike, Rage and a feint add to a weapon attack that the host rolls itself. */
public final class Attack {
    public static final Param<Boolean> MELEE = Param.flag("melee", "Whether it is a melee attack, which Rage helps.");
    public static final Param<Boolean> PROVOKED = Param.flag(
            "provoked",
            "Whether the target laid itself open to it by using a power. It is then made outside the attacker's turn, and ignores the target's Dex bonus.");

    public static final Quantity ATTACK_BONUS =
            new Quantity("attackBonus", "What Battle Strike and Rage add to the attack roll.");
    public static final Quantity DAMAGE_BONUS =
            new Quantity("damageBonus", "What Battle Strike's dice and Rage add to the damage if it hits.");
    public static final Quantity IGNORED_DEX =
            new Quantity("ignoredDex", "The target's Dex bonus that a feint or a provoked attack takes away.");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "attack",
                    BATTLE_STRIKE,
                    "The host is about to make a weapon attack: this reports the bonuses that apply, and uses up Battle Strike and a feint.")
            .usage(Usage.OTHER.on(Usage.Recipient.FOE).reportedOnly())
            .cost("what the host game charges for it")
            .addOptional(Param.TARGET, MELEE, PROVOKED)
            .addResults(ATTACK_BONUS, DAMAGE_BONUS, IGNORED_DEX)
            .addGuards((attacker, action) -> Readiness.toAttack(attacker, action.get(PROVOKED)))
            .rule(Attack::resolve)
            .build();

    private Attack() {}

    public static Action<SagaSheet> by(String attacker) {
        return ACTION.by(attacker);
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> attacker = table.actor();
        Creature<SagaSheet> target = action.has(Param.TARGET) ? table.target() : null;

        AttackBonuses bonuses = AttackBonuses.spend(attacker, target, action.get(MELEE), action.get(PROVOKED));
        table.report(ATTACK_BONUS, bonuses.addedTo(Formula.of(Dice.NONE)).bonus());
        table.report(DAMAGE_BONUS, bonuses.rollDamage(attacker));
        table.report(IGNORED_DEX, bonuses.ignoredDex());
        return Outcome.SUCCESS;
    }
}
