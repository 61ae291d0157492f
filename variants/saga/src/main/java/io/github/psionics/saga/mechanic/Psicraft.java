package io.github.psionics.saga.mechanic;

import static io.github.psionics.saga.text.Headings.REGAINING;
import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.text.Clause;

/** The skill check behind every power, and what its natural 12 does. */
public final class Psicraft {
    private static final int SEVER_PENALTY = -3;
    private static final int BEST_NATURAL = 12;
    private static final Effect RENEWING = SagaEffects.RENEWING.lasting(Duration.untilTurnEnds(Duration.BEARER, 1));
    private static final Clause CHECK = USING_POWERS.text("psicraft", "the Psicraft check");
    private static final Clause TWELVE = REGAINING.text("natural-12", "The dice of {0} show a natural 12.");

    private Psicraft() {}

    /** Returns what a psion rolls: 2d6, the skill, an attribute, and Sever's penalty. */
    public static Formula formula(Creature<SagaSheet> psion) {
        SagaSheet sheet = psion.sheet();
        Formula formula = sheet.traits().skillRoll(psion.table().ruling(SagaRulings.PSICRAFT_ATTRIBUTE));
        return sheet.effects().has(SagaEffects.SEVERED) ? formula.plus("Sever", SEVER_PENALTY) : formula;
    }

    /** Rolls a check built on {@link #formula}, and honours a natural 12. */
    public static Roll roll(Creature<SagaSheet> psion, Check check) {
        Roll roll = psion.check(check, CHECK);
        // A feral spends nothing, so its natural 12 is not even asked for.
        if (psion.sheet().status() != Status.FERAL && roll.isNatural(BEST_NATURAL)) {
            psion.note(TWELVE);
            psion.reinforce(RENEWING);
        }
        return roll;
    }
}
