package io.github.psionics.engine.exact;

import io.github.psionics.dice.Dice;
import java.math.BigInteger;
import java.util.List;

/** The ways that some dice can fall, worked out once for one question. */
final class DiceTotals {
    final NarrowedRoll all;
    private final Natural[] upTo;

    DiceTotals(Dice dice, WorkMeter meter) {
        double words = dice.count() * Math.log(dice.sides()) / Math.log(2) / Long.SIZE;
        meter.charge((long) ((dice.maxNatural() - dice.minNatural() + 1.0) * (2 * words + WorkMeter.PER_EDGE * 4)));
        List<BigInteger> ways = dice.ways();
        Natural[] weights = new Natural[ways.size()];
        upTo = new Natural[weights.length];
        for (int index = 0; index < weights.length; index++) {
            weights[index] = Natural.of(ways.get(index));
            upTo[index] = index == 0 ? weights[0] : upTo[index - 1].plus(weights[index]);
        }
        all = new NarrowedRoll(dice.minNatural(), weights);
    }

    /** Counts the throws whose natural value is this or less. */
    Natural atMost(long value) {
        return value < all.low ? Natural.ZERO : upTo[(int) Math.min(value - all.origin, upTo.length - 1L)];
    }
}
