package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Trigger;
import io.github.psionics.saga.mechanic.AimedPower;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.psion.BurnOutDie;
import io.github.psionics.saga.psion.PowerCosts;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What makes a {@link SagaPower} a reaction: the moment that it answers, and what its check does then. It is paid for,
 * burned and rolled like any other power, with that power's own check.
 *
 * <pre>{@code
 * SagaPower.builder("deflect", CITED, "A check of 8 halves a hit.").aim(Aim.SELF).addDcs(8)
 *         .reaction(SagaReaction.toHit(QUESTION, hit -> true,
 *                 (use, hit) -> use.roll().passes() ? hit.withDamage(hit.damage() / 2) : hit))
 * }</pre>
 *
 * @param <E> the trigger's event
 */
public final class SagaReaction<E> {
    private static final Option<Choice> BURN = Option.some(Choice.of(
            "burn",
            BurnOutDie.CITED.text("burn.offer", "{0} has spent {1}, and would have to burn out to use it. {2}")));

    private final Trigger<SagaSheet, E> trigger;
    private final Clause question;
    private final Function<E, Object> subject;
    private final Predicate<E> when;
    private final BiFunction<Action<SagaSheet>, E, Action<SagaSheet>> withParams;
    private final BiFunction<Use, E, E> response;

    private SagaReaction(
            Trigger<SagaSheet, E> trigger,
            Clause question,
            Function<E, Object> subject,
            Predicate<E> when,
            BiFunction<Action<SagaSheet>, E, Action<SagaSheet>> withParams,
            BiFunction<Use, E, E> response) {
        this.trigger = trigger;
        this.question = question;
        this.subject = subject;
        this.when = when;
        this.withParams = withParams;
        this.response = response;
    }

    /** Returns a reaction to the host's damage, which is {@code {1}} of the question and the use's {@link Hit#INCOMING}. */
    public static SagaReaction<Hit> toHit(Clause question, Predicate<Hit> when, BiFunction<Use, Hit, Hit> response) {
        return new SagaReaction<>(
                Hit.TRIGGER,
                question,
                Hit::damage,
                when,
                (action, hit) -> action.with(Hit.INCOMING, hit.damage()),
                response);
    }

    /** Returns a reaction to another's power, whose name is {@code {1}} of the question. */
    public static SagaReaction<AimedPower> toPower(
            Clause question, Predicate<AimedPower> when, BiFunction<Use, AimedPower, AimedPower> response) {
        return new SagaReaction<>(
                AimedPower.TRIGGER,
                question,
                aimed -> Message.word(aimed.power().id()),
                when,
                (action, aimed) -> action,
                response);
    }

    Power<SagaSheet> of(SagaPower power) {
        ActionType<SagaSheet> action = power.action();
        Power.Reaction.Builder<SagaSheet, E> reaction = Power.reaction(
                        power.id(), power.citation(), action.summary(), trigger)
                .requirements(action.requirements())
                .cost(action.cost())
                .rulings(action.rulings())
                .when((psion, event) -> when.test(event)
                        && isAble(psion, power)
                        && Activation.forbidden(use(power, psion, event)).isEmpty())
                .question(question)
                .otherOffer(psion -> mustBurn(psion, power) ? BURN : Option.none())
                .about((psion, event) -> mustBurn(psion, power)
                        ? List.of(Message.word(power.id()), question.with(psion.name(), subject.apply(event)))
                        : List.of(subject.apply(event)))
                .response((psion, event) -> respond(use(power, psion, event), event));
        return (power.effect().isPresent() ? reaction.addUses(action) : reaction.readings(power.readings())).build();
    }

    private static boolean isAble(Creature<SagaSheet> psion, SagaPower power) {
        return psion.sheet().suite().has(power)
                && Readiness.forPsicraft(psion, Timing.REACTION).isEmpty();
    }

    private static boolean mustBurn(Creature<SagaSheet> psion, SagaPower power) {
        return !psion.sheet().suite().isReady(power) && psion.sheet().status() != Status.FERAL;
    }

    private Use use(SagaPower power, Creature<SagaSheet> psion, E event) {
        return new Use(power, withParams.apply(power.by(psion.name()), event), psion, psion);
    }

    private E respond(Use use, E event) {
        Effects before = use.psion().effects();
        boolean burning = PowerCosts.spend(use.psion(), use.power());
        use.rollCheck();
        E answered = response.apply(use, event);
        Activation.addStrain(use, !answered.equals(event));
        PowerCosts.afterUse(use.psion(), burning, before);
        return answered;
    }
}
