package io.github.psionics.saga.psion;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Timing;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.text.Headings;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** Whether a creature is in a state to act. */
public final class Readiness {
    public static final Clause DOWN = Headings.USING_POWERS.host("actor.down", "{0} is down and cannot act.");
    private static final Clause STUNNED = Headings.STUN.reading(
            "actor.stunned",
            "{0} is stunned and cannot act.",
            SagaEffects.STUNNED.clause().reason());
    private static final Clause HELD = Headings.CRUSH.text(
            "actor.held", "Crush holds {0}, which this turn can take only free actions or move 5 feet.");
    private static final Clause FLEEING = Headings.MIND_TRICK.reading(
            "actor.fleeing",
            "{0} is fleeing, so it makes no attack and takes only free actions and reactions.",
            "Running at top speed takes all of a turn.");
    private static final Clause RAGING =
            Headings.RAGE.ruled("actor.raging", "{0} is raging, and so cannot use Psicraft.");
    private static final Clause NO_PSION =
            Headings.PSIONIC_POWERS.text("actor.no-psion", "{0} has no Psicraft, and so is not a psion.");

    /** The Psicraft skill, at any level. */
    public static final Requirement<SagaSheet> PSION = Requirement.of(SagaSheet::isPsion, Readiness::asPsion, NO_PSION);

    /** Refuses an actor that is in no state for an action of that timing. */
    public static final ActionType.Guard<SagaSheet> ABLE =
            (actor, action) -> toAct(actor, action.type().timing());

    private Readiness() {}

    /** Returns the sheet with Psicraft 0 at least. */
    public static SagaSheet asPsion(SagaSheet sheet) {
        return sheet.isPsion() ? sheet : sheet.withTraits(sheet.traits().withPsicraft(0));
    }

    public static boolean canReact(Creature<SagaSheet> creature) {
        return !creature.isDown() && toAct(creature, Timing.REACTION).isEmpty();
    }

    /** Refuses what a stun, Crush or terror forbids. The library itself refuses an actor that is down. */
    private static Option<Refusal> toAct(Creature<SagaSheet> actor, Timing timing) {
        Effects effects = actor.effects();
        if (effects.has(SagaEffects.STUNNED)) {
            return Option.some(actor.refuse(STUNNED));
        }
        if (effects.isEmpty() || !PowerCosts.exposes(timing)) {
            return Option.none();
        }
        if (actor.isLimitedBy(SagaEffects.HELD)) {
            return Option.some(actor.refuse(HELD));
        }
        return effects.has(SagaEffects.FLEEING) ? Option.some(actor.refuse(FLEEING)) : Option.none();
    }

    /** A provoked attack is made in another's turn, so Crush does not prevent it. */
    public static Option<Refusal> toAttack(Creature<SagaSheet> actor, boolean provoked) {
        return provoked && actor.effects().has(SagaEffects.FLEEING)
                ? Option.some(actor.refuse(FLEEING))
                : toAct(actor, provoked ? Timing.REACTION : Timing.STANDARD);
    }

    public static Option<Refusal> forPsicraft(Creature<SagaSheet> psion, Timing timing) {
        if (!psion.sheet().isPsion()) {
            return Option.some(psion.refuse(NO_PSION));
        }
        Option<Refusal> unable = toAct(psion, timing);
        boolean raging = unable.isEmpty()
                && psion.effects().has(SagaEffects.RAGING)
                && psion.table().ruling(SagaRulings.RAGE_BLOCKS_POWERS) == SagaRulings.YesNo.YES;
        return raging ? Option.some(psion.refuse(RAGING)) : unable;
    }
}
