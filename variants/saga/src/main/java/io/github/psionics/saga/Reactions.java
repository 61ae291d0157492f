package io.github.psionics.saga;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** Offers a power as a reaction in the middle of another rule. */
public final class Reactions {
    private Reactions() {}

    /** Tells whether a creature is in a state to react at all. */
    public static boolean canReact(Creature<SagaSheet> creature) {
        return Readiness.toAct(creature, Time.REACTION).isEmpty();
    }

    /**
     * Offers a reaction to a creature that has it ready and can act. If it is taken, this pays for it, runs the body,
     * and applies what follows any use.
     *
     * @return what the body returned, or nothing if the reaction was not possible or was declined
     */
    public static <T> Option<T> offer(
            Creature<SagaSheet> psion, SagaPower power, Choice offer, Object about, Supplier<T> body) {
        if (!psion.table().mayAccept(offer)
                || !psion.sheet().suite().has(power)
                || Readiness.forPower(psion, power, false).isDefined()
                || !psion.accepts(offer, about)) {
            return Option.none();
        }
        Effects before = psion.effects();
        Fuel.spend(psion, power);
        T result = body.get();
        Fuel.afterUse(psion, false, before);
        return Option.some(result);
    }
}
