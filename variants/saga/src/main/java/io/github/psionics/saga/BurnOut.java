package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;

/** The d10 that a psion rolls for drawing on a spent power. */
public final class BurnOut {
    static final Citation CITED = Saga.SOURCE.heading("Burn Out");

    private static final Check TABLE = Check.tiers(Formula.of(Dice.die(10)), List.of(5, 9));
    private static final Clause DIE = CITED.text("burn.die", "the Burn Out die");
    private static final Clause LOSES_CON =
            CITED.text("burn.con", "On 1 to 4, {0} loses a point of Constitution for good, and has {1}.");
    private static final Clause LOSES_WIS =
            CITED.text("burn.wis", "On 5 to 8, {0} loses a point of Wisdom for good, and has {1}.");
    private static final Clause UNHARMED = CITED.text("burn.unharmed", "On a 9 or 10, {0} comes to no lasting harm.");
    private static final Clause DIES =
            CITED.text("burn.dies", "With Constitution under 3, {0} dies.").open();
    private static final Clause MADDENS =
            CITED.text("burn.feral", "With Wisdom under 3, {0} turns feral and passes to the GM.");
    private static final Clause PAST_HARM =
            CITED.text("burn.past-harm", "{0} is feral, and Burn Out can do no more harm.");
    private static final Clause ROLLED = CITED.ruled("burn.rolled", "{0} has already rolled for Burn Out this round.");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "burn-out",
                    CITED,
                    "The Burn Out d10 alone: 1 to 4 costs a point of Constitution, 5 to 8 a point of Wisdom, and 9 or 10 nothing. Under 3, Constitution means death and Wisdom a feral.")
            .addReadings(
                    CITED.reading(
                            "reading.burn-any",
                            "Any spent power can be burned, even while others are ready.",
                            "Two passages say so, against one that speaks of running out."),
                    CITED.reading(
                            "reading.burn-harmless",
                            "A 9 or 10 does no harm.",
                            "The die's table is more exact than the remark that damage cannot be avoided."),
                    CITED.reading(
                            "reading.burn-order",
                            "A burned power still needs its check, costs the die even if it fails, and takes effect before the die is rolled. It stays spent, and lost Wisdom takes no power away.",
                            "Burning out replaces only the spent use; nothing else about using a power is said to change."))
            .timing(Timing.FREE)
            .addRulings(SagaRulings.STRAIN_CAP)
            .rule(BurnOut::resolve)
            .build();

    private BurnOut() {}

    /** Returns the Burn Out roll alone; to burn a power, give it {@link SagaPower#BURN}. */
    public static Action<SagaSheet> by(String psion) {
        return ACTION.by(psion);
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<Refusal> unable = Readiness.toAct(psion, Timing.FREE);
        if (unable.isDefined()) {
            return unable.get();
        }
        if (!psion.sheet().isPsion() || psion.sheet().status() == Status.FERAL) {
            return psion.refuse(psion.sheet().isPsion() ? PAST_HARM : Readiness.NO_PSION);
        }
        roll(psion);
        return Outcome.SUCCESS;
    }

    /** Rolls once for a use, whether it was burned, forced by Sever, or both. */
    static void afterUse(Creature<SagaSheet> psion, boolean burning, boolean forced) {
        if (psion.sheet().status() == Status.FERAL || psion.sheet().status() == Status.DEAD) {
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

    private static void roll(Creature<SagaSheet> psion) {
        Roll die = psion.check(TABLE, DIE);
        SagaSheet sheet = psion.sheet();
        Traits traits = sheet.traits();
        if (die.atLeast(9)) {
            psion.note(UNHARMED);
        } else if (die.atLeast(5)) {
            Traits less = Learning.afterChange(traits, traits.withWis(Math.max(0, traits.wis() - 1)));
            psion.note(LOSES_WIS, less.wis());
            psion.set(sheet.withTraits(less));
            if (less.wis() < Body.LEAST_SCORE) {
                psion.note(MADDENS);
                psion.set(psion.sheet().withStatus(Status.FERAL));
            }
        } else {
            Traits less = traits.withCon(Math.max(0, traits.con() - 1));
            psion.note(LOSES_CON, less.con());
            psion.set(sheet.withTraits(less));
            Body.capStrain(psion);
            if (less.con() < Body.LEAST_SCORE) {
                psion.note(DIES);
                Body.die(psion, DeathCause.BURN_OUT);
            }
        }
    }
}
