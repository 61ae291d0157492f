package io.github.psionics.saga;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Timing;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;

/** Whether a creature is in a state to act. */
final class Readiness {
    private static final Citation POWERS = Saga.SOURCE.heading("Psionic Powers");
    private static final Citation USING = Saga.SOURCE.heading("Using Psionic Powers");
    static final Clause DOWN = USING.host("actor.down", "{0} is down and cannot act.");
    private static final Clause STUNNED = Saga.SOURCE
            .heading("Stun")
            .reading(
                    "actor.stunned",
                    "{0} is stunned and cannot act.",
                    SagaEffects.STUNNED.clause().reason());
    private static final Clause HELD = Saga.SOURCE
            .heading("Crush")
            .text("actor.held", "Crush holds {0}, which this turn can take only free actions and move 5 feet.");
    private static final Clause FLEEING = Saga.SOURCE
            .heading("Mind Trick")
            .reading(
                    "actor.fleeing",
                    "{0} is fleeing, so it makes no attack and takes only free actions and reactions.",
                    "Running at top speed takes all of a turn.");
    private static final Clause RAGING =
            Saga.SOURCE.heading("Rage").ruled("actor.raging", "{0} is raging, and so cannot use Psicraft.");
    private static final Clause UNKNOWN = USING.text("suite.unknown", "{0} does not have {1} in the suite.");
    private static final Clause SPENT =
            USING.text("suite.spent", "{0} has spent every use of {1}; only burning out could fuel it.");
    static final Clause NO_PSION = POWERS.text("actor.no-psion", "{0} has no Psicraft, and so is not a psion.");

    private Readiness() {}

    /** Refuses what a stun, Crush or terror forbids. The library itself refuses an actor that is down. */
    static Option<Refusal> toAct(Creature<SagaSheet> actor, Timing timing) {
        Effects effects = actor.effects();
        if (effects.has(SagaEffects.STUNNED)) {
            return Option.some(actor.refuse(STUNNED));
        }
        if (effects.isEmpty() || !Fuel.exposes(timing)) {
            return Option.none();
        }
        if (actor.isLimitedBy(SagaEffects.HELD)) {
            return Option.some(actor.refuse(HELD));
        }
        return effects.has(SagaEffects.FLEEING) ? Option.some(actor.refuse(FLEEING)) : Option.none();
    }

    /** A provoked attack is made in another's turn, so Crush does not prevent it. */
    static Option<Refusal> toAttack(Creature<SagaSheet> actor, boolean provoked) {
        return provoked && actor.effects().has(SagaEffects.FLEEING)
                ? Option.some(actor.refuse(FLEEING))
                : toAct(actor, provoked ? Timing.REACTION : Timing.STANDARD);
    }

    static Option<Refusal> forPsicraft(Creature<SagaSheet> psion, Timing timing) {
        if (!psion.sheet().isPsion()) {
            return Option.some(psion.refuse(NO_PSION));
        }
        Option<Refusal> unable = toAct(psion, timing);
        boolean raging = unable.isEmpty()
                && psion.effects().has(SagaEffects.RAGING)
                && psion.table().ruling(SagaRulings.RAGE_BLOCKS_POWERS) == SagaRulings.YesNo.YES;
        return raging ? Option.some(psion.refuse(RAGING)) : unable;
    }

    static Option<Refusal> forPower(Creature<SagaSheet> psion, SagaPower power, boolean burning) {
        Option<Refusal> unable = forPsicraft(psion, power.timing());
        SagaSheet sheet = psion.sheet();
        if (unable.isDefined() || sheet.suite().isReady(power)) {
            return unable;
        }
        if (!sheet.suite().has(power)) {
            return Option.some(psion.refuse(UNKNOWN, Message.word(power.id())));
        }
        return burning || sheet.status() == Status.FERAL
                ? Option.none()
                : Option.some(psion.refuse(SPENT, Message.word(power.id())));
    }
}
