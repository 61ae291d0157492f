package io.github.psionics.dispute;

import io.github.psionics.odds.Distribution;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;

/** The exact odds of one measure under the table's rulings, and under another reading. */
public record OddsShift(Distribution<Object> before, Distribution<Object> after) {
    /** Returns the most by which the chance of any set of values moves: 0 for the same odds, 1 for no overlap. */
    public BigFraction distance() {
        Map<Object, BigFraction> moved = new HashMap<>(after.chances());
        before.chances().forEach((value, chance) -> moved.merge(value, chance.negate(), BigFraction::add));
        return moved.values().stream()
                .map(BigFraction::abs)
                .reduce(after.unresolved().subtract(before.unresolved()).abs(), BigFraction::add)
                .divide(2);
    }
}
