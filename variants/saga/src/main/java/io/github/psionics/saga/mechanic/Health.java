package io.github.psionics.saga.mechanic;

import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.Limits;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Table;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.text.Clause;
import java.util.function.IntUnaryOperator;

/** Damage, healing, saves and stuns, whichever power or step of the host's is the cause. */
public final class Health {
    public static final Formula SAVE_DIE = Formula.of(Dice.die(20));

    private static final Clause HURT =
            USING_POWERS.host("hurt", "{0} takes {1} damage, and has {2} hp.").seenAs("{0} takes {1} damage.");
    private static final Clause HEALED =
            USING_POWERS.host("healed", "{0} regains {1} hp, and has {2}.").seenAs("{0} is healed.");
    private static final Clause SAVE = USING_POWERS.host("save", "the Physical Effect save");
    private static final Pool<SagaSheet> HIT_POINTS =
            Pool.of(SagaFields.HP, "hit points").upTo(sheet -> sheet.traits().maxHp());

    private Health() {}

    /** Deals damage, with all that a wound sets off. */
    public static void hurt(Creature<SagaSheet> creature, int damage) {
        // Not Pool.lose, whose generic setter adds about 8% to the time of a whole Lightning.
        int hp = Limits.saturate((long) creature.sheet().hp() - damage);
        creature.set(creature.sheet().withHp(hp));
        creature.note(HURT, damage, hp);
        if (damage > 0 && !creature.effects().isEmpty()) {
            creature.lose(SagaEffects.FLEEING);
            Rest.interruptAll(creature);
            LifeAndDeath.fallIfPastSaving(creature);
        }
    }

    /** Heals up to the maximum, which also counts as treatment after Biostasis, and returns what was restored. */
    public static int heal(Creature<SagaSheet> creature, long amount) {
        int restored = HIT_POINTS.restore(creature, amount);
        creature.note(HEALED, restored, creature.sheet().hp());
        if (creature.effects().has(SagaEffects.IN_STASIS)) {
            LifeAndDeath.wake(creature);
        }
        return restored;
    }

    /** Returns the function that halves damage, rounding as the table has ruled. */
    public static IntUnaryOperator halving(Table<SagaSheet> table) {
        return table.ruling(SagaRulings.HALF_ROUNDING) == SagaRulings.Rounding.UP
                ? damage -> (damage + 1) / 2
                : damage -> damage / 2;
    }

    /** Rolls the Physical Effect save. */
    public static boolean saves(Creature<SagaSheet> creature) {
        return saves(creature, SAVE_DIE);
    }

    /** Rolls it with bonuses, which are added to {@link #SAVE_DIE}. */
    public static boolean saves(Creature<SagaSheet> creature, Formula formula) {
        Check save = Check.meet(formula, creature.sheet().traits().physicalSave());
        return creature.check(save, SAVE).passes();
    }

    /** Stuns for some of the creature's next turns. */
    public static void stun(Creature<SagaSheet> creature, int rounds) {
        creature.reinforce(SagaEffects.STUNNED.lasting(Duration.untilNextTurnEnds(Duration.BEARER, rounds)));
    }
}
