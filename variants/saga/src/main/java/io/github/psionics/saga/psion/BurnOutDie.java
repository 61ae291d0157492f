package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.BURN_OUT;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.DeathCause;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.Traits;
import io.github.psionics.text.Clause;
import java.util.List;

/** The d10 that a psion rolls for drawing on a spent power. */
public final class BurnOutDie {
    private static final Check TABLE = Check.tiers(Formula.of(Dice.die(10)), List.of(5, 9));
    private static final Clause DIE = BURN_OUT.text("burn.die", "the Burn Out die");
    private static final Clause LOSES_CON =
            BURN_OUT.text("burn.con", "On 1 to 4, {0} loses a point of Constitution for good, and has {1}.");
    private static final Clause LOSES_WIS =
            BURN_OUT.text("burn.wis", "On 5 to 8, {0} loses a point of Wisdom for good, and has {1}.");
    private static final Clause UNHARMED =
            BURN_OUT.text("burn.unharmed", "On a 9 or 10, {0} comes to no lasting harm.");
    private static final Clause DIES =
            BURN_OUT.text("burn.dies", "With Constitution under 3, {0} dies.").open();
    private static final Clause MADDENS =
            BURN_OUT.text("burn.feral", "With Wisdom under 3, {0} turns feral and passes to the GM.");
    private static final Clause ROLLED =
            BURN_OUT.ruled("burn.rolled", "{0} has already rolled for Burn Out this round.");

    private BurnOutDie() {}

    /** Rolls once for a use, whether it was burned, forced by Sever, or both. */
    static void afterUse(Creature<SagaSheet> psion, boolean burning, boolean forced) {
        if (psion.sheet().status() == Status.FERAL || psion.isDead()) {
            return;
        }
        if (burning && psion.table().ruling(SagaRulings.BURN_OUT_ROLLS) == SagaRulings.BurnOutRolls.PER_ROUND) {
            if (!psion.effects().has(SagaEffects.BURNING)) {
                psion.gain(SagaEffects.BURNING.lasting(
                        Duration.seconds(psion.table().rulebook().hostRules().roundSeconds())));
            } else if (!forced) {
                psion.note(ROLLED);
                return;
            }
        }
        roll(psion);
    }

    public static void roll(Creature<SagaSheet> psion) {
        Roll die = psion.check(TABLE, DIE);
        SagaSheet sheet = psion.sheet();
        Traits traits = sheet.traits();
        if (die.atLeast(9)) {
            psion.note(UNHARMED);
        } else if (die.atLeast(5)) {
            Traits less = ModifierRises.counted(traits, traits.withWis(Math.max(0, traits.wis() - 1)));
            psion.note(LOSES_WIS, less.wis());
            psion.set(sheet.withTraits(less));
            if (less.wis() < LifeAndDeath.LEAST_SCORE) {
                psion.note(MADDENS);
                psion.set(psion.sheet().withStatus(Status.FERAL));
            }
        } else {
            Traits less = traits.withCon(Math.max(0, traits.con() - 1));
            psion.note(LOSES_CON, less.con());
            psion.set(sheet.withTraits(less));
            SystemStrain.cap(psion);
            if (less.con() < LifeAndDeath.LEAST_SCORE) {
                psion.note(DIES);
                LifeAndDeath.die(psion, DeathCause.BURN_OUT);
            }
        }
    }
}
