package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.BIOSTASIS;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Tie;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.DeathCause;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.text.Clause;

/** Holds the dying, or the newly dead, on this side of death. */
public final class Biostasis {
    private static final int SURE_ROUNDS = 3;
    private static final int LAST_ROUND = 6;
    private static final int PERCENT_PER_ROUND = 25;
    private static final Duration DAY = Duration.seconds(86_400);
    private static final Clause NOT_DYING = BIOSTASIS
            .reading(
                    "biostasis.not-dying",
                    "{0} is neither dead nor dying.",
                    "The text asks for one or the other, and in the host game dying starts at 0 hit points.")
            .toActor();
    private static final Clause TOO_LATE = BIOSTASIS
            .text("biostasis.too-late", "{0} has been dead for {1} rounds, which is too long.")
            .seenAs("{0} has been dead for too long.");
    private static final Clause WRONG_DEATH = BIOSTASIS
            .text("biostasis.cause", "Biostasis cannot undo the death of {0}, whose cause is {1}.")
            .toActor();
    private static final Clause BURNT_OUT = BIOSTASIS
            .reading(
                    "biostasis.cause",
                    WRONG_DEATH.english(),
                    "The text does not list Burn Out among the deaths that it cannot undo, but knows no treatment for its damage.")
            .toActor();
    private static final Clause DECAYED = BIOSTASIS.reading(
            "biostasis.decayed",
            "{0} has been dead for {1} rounds. Each after the third takes 25 off 100%, which leaves {2}%.",
            "Taking points, and not a share, reaches nothing just past the limit of six rounds.");
    private static final Clause CHANCE = BIOSTASIS.text("biostasis.chance", "the chance of revival");
    private static final Clause REVIVED = BIOSTASIS
            .text("biostasis.revived", "{0} lives, unconscious and with no hit points.")
            .open();

    public static final SagaPower POWER = SagaPower.builder(
                    "biostasis",
                    BIOSTASIS,
                    "A touch leaves a dying creature, or one dead of wounds for up to six rounds, unconscious at 0 hit points; it dies unless treated within a day. The chance is 100% through round three, then 75%, 50% and 25%. The DC counts only under its ruling.")
            .timing(Timing.FULL_ROUND)
            .usage(Usage.HEAL)
            .aim(Aim.TOUCH)
            .addDcs(7)
            .strain(2)
            .strainsOnlyOnSuccess(true)
            .addRulings(SagaRulings.BIOSTASIS_CHECK)
            .addReadings(
                    BIOSTASIS.reading(
                            "reading.biostasis-decay",
                            "The chance falls by 25 points a round. A dying creature, one at 0 hit points or less, has the full chance.",
                            "That way it reaches nothing just past the limit of six rounds."),
                    BIOSTASIS.reading(
                            "reading.biostasis-care",
                            "Any healing counts as treatment, even a mend of 0. A death by Burn Out cannot be undone.",
                            "The text does not define medical care, and knows no treatment for Burn Out."))
            .addRestrictions(Restriction.onTarget(target -> target.traits().unliving(), LifeAndDeath.NOT_ALIVE))
            .addRestrictions(Restriction.onTarget(target -> !target.isDead() && target.hp() > 0, NOT_DYING))
            .addRestrictions(new Restriction(use -> isPastHelp(use.target().sheet()), use -> whyPastHelp(use.target())))
            .check((use, formula) -> hasDc(use) ? use.checkByDcs(formula) : Check.opposed(formula, Tie.ACTOR))
            .effect(Biostasis::revive)
            .build();

    private Biostasis() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static boolean isPastHelp(SagaSheet target) {
        Traits traits = target.traits();
        return target.isDead() && (traits.deathCause() != DeathCause.WOUNDS || traits.deadRounds() > LAST_ROUND);
    }

    private static Refusal whyPastHelp(Creature<SagaSheet> target) {
        DeathCause cause = target.sheet().traits().deathCause();
        return cause == DeathCause.WOUNDS
                ? target.refuse(TOO_LATE, target.sheet().traits().deadRounds())
                : target.refuse(cause == DeathCause.BURN_OUT ? BURNT_OUT : WRONG_DEATH, cause);
    }

    private static boolean hasDc(Use use) {
        return use.table().ruling(SagaRulings.BIOSTASIS_CHECK) == SagaRulings.BiostasisCheck.DC_7;
    }

    private static Outcome revive(Use use) {
        if (hasDc(use) && !use.roll().passes()) {
            return Outcome.FAILURE;
        }
        Creature<SagaSheet> target = use.target();
        int late = target.isDead() ? Math.max(0, target.sheet().traits().deadRounds() - SURE_ROUNDS) : 0;
        int percent = 100 - PERCENT_PER_ROUND * late;
        if (late > 0) {
            target.note(DECAYED, SURE_ROUNDS + late, percent);
        }
        if (!use.psion().check(Check.percent(percent), CHANCE).passes()) {
            return Outcome.FAILURE;
        }
        LifeAndDeath.revive(target, 0);
        LifeAndDeath.knockOut(target);
        target.note(REVIVED);
        target.gain(SagaEffects.IN_STASIS.lasting(DAY));
        return Outcome.SUCCESS;
    }
}
