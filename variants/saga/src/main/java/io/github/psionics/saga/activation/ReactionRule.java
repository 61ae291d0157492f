package io.github.psionics.saga.activation;

import static io.github.psionics.saga.text.Headings.BURN_OUT;

import io.github.psionics.Action;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Trigger;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.AimedPower;
import io.github.psionics.saga.mechanic.Hit;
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
 * A power as a reaction.
 *
 * @param subject gives {@code {1}} of the question
 * @param parameters gives what the power's check reads of the event
 */
public record ReactionRule<E>(
        SagaPower power,
        Clause question,
        Function<E, Object> subject,
        BiFunction<Action<SagaSheet>, E, Action<SagaSheet>> parameters) {
    private static final Option<Choice> BURN = Option.some(Choice.of(
            "burn", BURN_OUT.text("burn.offer", "{0} has spent {1}, and would have to burn out to use it. {2}")));

    public static Power<SagaSheet> toHit(
            SagaPower power, Clause question, Predicate<Hit> when, BiFunction<Use, Hit, Hit> response) {
        return new ReactionRule<Hit>(
                        power, question, Hit::damage, (action, hit) -> action.with(Hit.INCOMING, hit.damage()))
                .answering(Hit.TRIGGER, when, response);
    }

    public static Power<SagaSheet> toPower(
            SagaPower power,
            Clause question,
            Predicate<AimedPower> when,
            BiFunction<Use, AimedPower, AimedPower> response) {
        return new ReactionRule<AimedPower>(
                        power, question, aimed -> Message.word(aimed.power().id()), (action, aimed) -> action)
                .answering(AimedPower.TRIGGER, when, response);
    }

    private Power<SagaSheet> answering(
            Trigger<SagaSheet, E> trigger, Predicate<E> when, BiFunction<Use, E, E> response) {
        ActionType<SagaSheet> type = PowerDescription.of(power);
        BiFunction<Creature<SagaSheet>, E, PowerUse> use =
                (psion, event) -> new PowerUse(power, parameters.apply(type.by(psion.name()), event), psion, psion);
        Power.Reaction.Builder<SagaSheet, E> reaction = Power.reaction(
                        power.id(), power.citation(), type.summary(), trigger)
                .requirements(type.requirements())
                .cost(type.cost())
                .rulings(type.rulings())
                .when((psion, event) -> when.test(event)
                        && isAble(psion)
                        && Legality.refusal(use.apply(psion, event)).isEmpty())
                .question(question)
                .otherOffer(psion -> mustBurn(psion) ? BURN : Option.none())
                .about((psion, event) -> mustBurn(psion)
                        ? List.of(Message.word(power.id()), question.with(psion.name(), subject.apply(event)))
                        : List.of(subject.apply(event)))
                .response((psion, event) -> respond(use.apply(psion, event), event, response));
        return (power.effect().isDefined() ? reaction.addUses(type) : reaction.readings(power.readings())).build();
    }

    private boolean isAble(Creature<SagaSheet> psion) {
        return psion.sheet().suite().has(power)
                && Readiness.forPsicraft(psion, Timing.REACTION).isEmpty();
    }

    private boolean mustBurn(Creature<SagaSheet> psion) {
        return !psion.sheet().suite().isReady(power) && psion.sheet().status() != Status.FERAL;
    }

    private E respond(PowerUse use, E event, BiFunction<Use, E, E> response) {
        Effects before = use.psion().effects();
        boolean burning = PowerCosts.spend(use.psion(), power);
        use.rollCheck();
        E answered = response.apply(use, event);
        Activation.addStrain(use, !answered.equals(event));
        PowerCosts.afterUse(use.psion(), burning, before);
        return answered;
    }
}
