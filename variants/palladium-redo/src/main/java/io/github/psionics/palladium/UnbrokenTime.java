package io.github.psionics.palladium;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;

/**
 * How far a creature has come toward its next points. Both counts drop their whole hours.
 *
 * @param before the seconds without a break that came before its present rest, or all of them if it is not resting
 * @param rested the seconds of its present rest
 */
record UnbrokenTime(long before, long rested) {
    static final int HOUR = 3_600;
    static final UnbrokenTime NONE = new UnbrokenTime(0, 0);

    static UnbrokenTime of(Effects effects, String subject) {
        long before = 0;
        long rested = 0;
        for (Effect effect : effects.toList()) {
            before += effect.is(Recovery.LIGHT_ACTIVITY, subject) ? effect.amount() : 0;
            rested += effect.is(Recovery.RESTING, subject) ? effect.amount() : 0;
        }
        return new UnbrokenTime(before, rested);
    }

    UnbrokenTime plus(long seconds, boolean resting) {
        return resting
                ? new UnbrokenTime(before, (rested + seconds) % HOUR)
                : new UnbrokenTime((before + rested + seconds) % HOUR, 0);
    }

    /** Returns how many blocks, of rest and light activity together, the next seconds complete. */
    long blocksIn(long seconds, int block) {
        return ((before + rested) % block + seconds) / block;
    }

    /** Returns how many blocks of rest alone the next seconds of rest complete. */
    long restBlocksIn(long seconds, int block) {
        return (rested % block + seconds) / block;
    }

    /** Returns the effects with this count among them. A count with a subject is there even at zero. */
    Effects addedTo(Effects effects, String subject) {
        Effects all = before > 0 || !subject.isEmpty()
                ? effects.plus(count(Recovery.LIGHT_ACTIVITY, before, subject))
                : effects;
        return rested > 0 ? all.plus(count(Recovery.RESTING, rested, subject)) : all;
    }

    private static Effect count(EffectKind kind, long seconds, String subject) {
        return kind.lasting(Duration.untilUsed()).withAmount((int) seconds).about(subject);
    }
}
