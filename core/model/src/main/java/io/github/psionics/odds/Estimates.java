package io.github.psionics.odds;

import io.github.psionics.ValueStyle;
import io.vavr.control.Option;
import java.util.List;
import org.immutables.value.Value;

/** The answer to an {@link Estimation} of several measures, which are all exact or all sampled. */
@ValueStyle
@Value.Immutable
public abstract sealed class Estimates permits ImmutableEstimates {
    Estimates() {}

    /** Starts the answer for these measures. */
    public static Builder builder(List<? extends Measure<?, ?>> measures) {
        return new Builder().measures(measures);
    }

    @Value.Auxiliary
    abstract List<Measure<?, ?>> measures();

    /** Returns the chances for each measure, in the order asked. */
    public abstract List<Chances<Object>> chances();

    /** Returns the mean number of passes begun; absent if play may never end. */
    public abstract Option<Sample.Estimate> meanRepeats();

    /** Returns the chance that play never ends. */
    public abstract Sample.Estimate endlessChance();

    /** Returns how many trials were played; 0 if the answer is exact. */
    public abstract long trials();

    /** Tells whether every chance is as close as was asked. If not, the budget ran out first. */
    public abstract boolean closeEnough();

    /** Tells whether the answer was worked out, and not sampled. */
    public final boolean isExact() {
        return trials() == 0;
    }

    /**
     * Returns the chances of one of the measures, in its own type.
     *
     * @throws io.github.psionics.BadInputException if this is not one of the objects that were asked for
     */
    @SuppressWarnings("unchecked") // The chances at a measure's place hold its values.
    public final <T> Chances<T> of(Measure<?, T> measure) {
        return (Chances<T>) chances().get(Forecast.placeOf(measure, measures()));
    }

    public static final class Builder extends ImmutableEstimates.Builder {
        Builder() {}
    }
}
