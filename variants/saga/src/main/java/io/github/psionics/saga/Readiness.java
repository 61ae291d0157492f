package io.github.psionics.saga;

import io.github.psionics.field.Names;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;

/** Whether a creature is in a state to act. */
final class Readiness {
    private static final Citation POWERS = Saga.SOURCE.heading("Psionic Powers");
    private static final Citation USING = Saga.SOURCE.heading("Using Psionic Powers");
    private static final Clause DOWN = USING.host("actor.down", "{0} is {1} and cannot act.");
    private static final Clause STUNNED =
            Saga.SOURCE.heading("Stun").host("actor.stunned", "{0} is stunned and cannot act.");
    private static final Clause HELD =
            Saga.SOURCE.heading("Crush").text("actor.held", "{0} is held by Crush, and can take only free actions.");
    private static final Clause RAGING =
            Saga.SOURCE.heading("Rage").ruled("actor.raging", "{0} is raging, and so cannot use Psicraft.");
    private static final Clause UNKNOWN = USING.text("suite.unknown", "{0} does not have {1} in the suite.");
    private static final Clause SPENT =
            USING.text("suite.spent", "{0} has spent every use of {1}; only burning out could fuel it.");
    static final Clause NO_PSION = POWERS.text("actor.no-psion", "{0} has no Psicraft, and so is not a psion.");

    private Readiness() {}

    static Option<Refusal> toAct(Creature<SagaSheet> actor, Time time) {
        SagaSheet sheet = actor.sheet();
        if (sheet.status() == Status.DEAD || sheet.status() == Status.UNCONSCIOUS) {
            return Option.some(actor.refuse(DOWN, Message.word(Names.of(sheet.status()))));
        }
        if (sheet.effects().has(SagaEffects.STUNNED)) {
            return Option.some(actor.refuse(STUNNED));
        }
        return time.exposes() && sheet.effects().has(SagaEffects.HELD)
                ? Option.some(actor.refuse(HELD))
                : Option.none();
    }

    static Option<Refusal> forPsicraft(Creature<SagaSheet> psion, Time time) {
        if (!psion.sheet().isPsion()) {
            return Option.some(psion.refuse(NO_PSION));
        }
        Option<Refusal> unable = toAct(psion, time);
        boolean raging = unable.isEmpty()
                && psion.effects().has(SagaEffects.RAGING)
                && psion.table().ruling(SagaRulings.RAGE_BLOCKS_POWERS) == SagaRulings.YesNo.YES;
        return raging ? Option.some(psion.refuse(RAGING)) : unable;
    }

    static Option<Refusal> forPower(Creature<SagaSheet> psion, SagaPower power, boolean burning) {
        Option<Refusal> unable = forPsicraft(psion, power.time());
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
