package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.ValueStyle;
import io.vavr.control.Option;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.immutables.value.Value;

/** The exact answer to several questions about one plan. */
@ValueStyle
@Value.Immutable
public abstract sealed class Forecast permits ImmutableForecast {
    Forecast() {}

    /** Starts the answer for these measures. */
    public static Builder builder(List<? extends Measure<?, ?>> measures) {
        return new Builder().measures(measures);
    }

    @Value.Auxiliary
    abstract List<Measure<?, ?>> measures();

    /** Returns a distribution for each measure, in the order asked. */
    public abstract List<Distribution<Object>> distributions();

    /** Returns the mean number of passes begun; absent if play may never end. */
    public abstract Option<BigFraction> meanRepeats();

    /** Returns the chance that play never ends, by which each distribution falls short of 1. */
    public abstract BigFraction endlessChance();

    /**
     * Returns the distribution of one of the measures, in its own type.
     *
     * @throws BadInputException if this is not one of the objects that were asked for
     */
    @SuppressWarnings("unchecked") // The distribution at a measure's place holds its values.
    public final <T> Distribution<T> of(Measure<?, T> measure) {
        return (Distribution<T>) distributions().get(placeOf(measure, measures()));
    }

    /** Returns the distribution of one of the measures that is a number. */
    public final <N extends Number> NumericDistribution of(NumericMeasure<?, N> measure) {
        return of((Measure<?, N>) measure).numeric(Number::longValue);
    }

    static int placeOf(Measure<?, ?> measure, List<Measure<?, ?>> asked) {
        int place = asked.indexOf(measure);
        if (place < 0) {
            throw new BadInputException("that measure was not asked for; keep it in a variable, and pass the same one");
        }
        return place;
    }

    public static final class Builder extends ImmutableForecast.Builder {
        Builder() {}
    }
}
