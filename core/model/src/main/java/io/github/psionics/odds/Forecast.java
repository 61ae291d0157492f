package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.engine.built.EngineBuilt;
import io.github.psionics.engine.built.ImmutableForecast;
import io.vavr.control.Option;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.immutables.value.Value;

/** The exact answer to several questions about one plan. */
@EngineBuilt
@Value.Immutable(copy = false)
public sealed interface Forecast permits ImmutableForecast {
    /** Returns what was asked. */
    @Value.Auxiliary
    List<Measure<?, ?>> measures();

    /** Returns a distribution for each measure, in the order asked. */
    List<Distribution<Object>> distributions();

    /** Returns the mean number of passes begun; absent if play may never end. */
    Option<BigFraction> meanRepeats();

    /** Returns the chance that play never ends, by which each distribution falls short of 1. */
    BigFraction endlessChance();

    /**
     * Returns the distribution of one of the measures, in its own type.
     *
     * @throws BadInputException if this is not one of the objects that were asked for
     */
    @SuppressWarnings("unchecked") // The distribution at a measure's place holds its values.
    default <T> Distribution<T> of(Measure<?, T> measure) {
        return (Distribution<T>) distributions().get(AskedMeasures.placeOf(measure, measures()));
    }

    /** Returns the distribution of one of the measures that is a number. */
    default <N extends Number> NumericDistribution of(NumericMeasure<?, N> measure) {
        return of((Measure<?, N>) measure).numeric(Number::longValue);
    }
}
