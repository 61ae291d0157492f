package io.github.psionics.dispute;

import io.github.psionics.odds.Distribution;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * How a reading moves the exact odds of one measure, before any die is rolled.
 *
 * @param before the odds under the table's rulings
 * @param after the odds under the reading
 */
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
