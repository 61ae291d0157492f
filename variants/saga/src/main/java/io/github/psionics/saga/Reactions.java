package io.github.psionics.saga;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** Offers a power as a reaction in the middle of another rule. */
public final class Reactions {
    private static final Choice BURN = Choice.of(
            "burn", BurnOut.CITED.text("burn.offer", "{0} has spent {1}, and would have to burn out to use it. {2}"));

    private Reactions() {}

    /** Tells whether a creature is in a state to react at all. */
    public static boolean canReact(Creature<SagaSheet> creature) {
        return !creature.isDown() && Readiness.toAct(creature, Timing.REACTION).isEmpty();
    }

    /**
     * Offers a reaction to a creature that knows it and can act. If it is taken, this pays for it, runs the body, and
     * applies what follows any use. A spent one is offered as a burn, which listing the reaction does not accept.
     *
     * @return what the body returned, or nothing if the reaction was not possible or was declined
     */
    public static <T> Option<T> offer(
            Creature<SagaSheet> psion, SagaPower power, Choice offer, Object about, Supplier<T> body) {
        if (!psion.table().mayAccept(offer)
                || !psion.sheet().suite().has(power)
                || psion.isDown()
                || Readiness.forPower(psion, power, true).isDefined()) {
            return Option.none();
        }
        boolean spent = !psion.sheet().suite().isReady(power) && psion.sheet().status() != Status.FERAL;
        if (!(spent
                ? psion.accepts(BURN, Message.word(power.id()), offer.prompt().with(psion.name(), about))
                : psion.accepts(offer, about))) {
            return Option.none();
        }
        Effects before = psion.effects();
        boolean burning = Fuel.spend(psion, power);
        T result = body.get();
        Fuel.afterUse(psion, burning, before);
        return Option.some(result);
    }
}
