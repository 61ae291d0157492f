package io.github.psionics.saga.host;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.power.MoveObject;
import java.util.List;

/** Brings the effects of a game saved in format 1 up to date. */
final class FirstFormat {
    private static final List<EffectKind> NAMING_A_CREATURE =
            List.of(SagaEffects.UNSEEING, SagaEffects.DISTRACTED, SagaEffects.FEINTING, SagaEffects.FLEEING);
    private static final String ON = " on ";

    private FirstFormat() {}

    static Effects upgrade(Effects old, int roundSeconds) {
        Effects effects = old.changed(effect -> upgrade(effect, roundSeconds));
        for (Effect effect : old.toList()) {
            // The size of a held object was not saved, so it is taken to be the largest that its tier lifts.
            if (effect.is(SagaEffects.CONCENTRATING, MoveObject.POWER.id()) && effect.amount() > 1) {
                effects = effects.plus(SagaEffects.LEAST_TIER
                        .lasting(Duration.keptUpEachRound())
                        .withAmount(effect.amount()));
            }
        }
        return effects;
    }

    private static Effect upgrade(Effect effect, int roundSeconds) {
        String subject = effect.subject();
        if (NAMING_A_CREATURE.contains(effect.kind())) {
            return effect.about("").aimedAt(subject);
        }
        if (effect.is(SagaEffects.CONCENTRATING)) {
            // The subject reads "crush on guard", and a power's id has no spaces.
            int on = subject.indexOf(ON);
            Effect aimed = on < 0
                    ? effect
                    : effect.about(subject.substring(0, on)).aimedAt(subject.substring(on + ON.length()));
            return aimed.withDuration(Duration.keptUpEachRound());
        }
        if (effect.is(SagaEffects.HELD)
                && effect.duration() instanceof Duration.TurnBound turns
                && turns.ends() == Duration.TurnBound.Ends.WHEN_TURN_ENDS
                && turns.left() == 2) {
            // A reflected Crush counted the turn in progress as one of two.
            return effect.withDuration(Duration.untilNextTurnEnds(turns.who(), 1));
        }
        return effect.is(SagaEffects.BURNING) ? effect.withDuration(Duration.seconds(roundSeconds)) : effect;
    }
}
