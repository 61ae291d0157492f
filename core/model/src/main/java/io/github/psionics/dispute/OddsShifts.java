package io.github.psionics.dispute;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Forecast;
import io.github.psionics.rule.Rulings;
import io.vavr.Lazy;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * How far other rulings move the exact odds. Nothing is worked out until it is asked for. Players are taken to answer
 * each choice as they did at the table.
 */
public final class OddsShifts<S extends Sheet<S>> {
    private final Function<Rulings, Forecast> forecast;
    private final Lazy<Option<List<Distribution<Object>>>> atTheTable;

    OddsShifts(Function<Rulings, Forecast> forecast) {
        this.forecast = forecast;
        this.atTheTable = Lazy.of(() -> oddsUnder(Rulings.DEFAULTS));
    }

    /** Returns the shift of each measure, in order; absent if the odds are past the budget, or other dice need a parameter. */
    public Option<List<Shift>> under(Reading<S> reading) {
        Rulings changes = reading.changes();
        return atTheTable
                .get()
                .flatMap(before -> (changes.write().isEmpty() ? atTheTable.get() : oddsUnder(changes))
                        .map(after -> IntStream.range(0, before.size())
                                .mapToObj(index -> new Shift(before.get(index), after.get(index)))
                                .toList()));
    }

    private Option<List<Distribution<Object>>> oddsUnder(Rulings changes) {
        try {
            return Option.some(forecast.apply(changes).distributions());
        } catch (BadInputException tooLargeOrIncomplete) {
            return Option.none();
        }
    }

    /** The exact odds of one measure under the table's rulings, and under others. */
    public record Shift(Distribution<Object> before, Distribution<Object> after) {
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
}
