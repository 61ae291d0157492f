package io.github.psionics.odds;

import io.github.psionics.engine.built.EngineBuilt;
import io.github.psionics.engine.built.ImmutableEstimates;
import io.vavr.control.Option;
import java.util.List;
import org.immutables.value.Value;

/** The answer to an {@link Estimation} of several measures, which are all exact or all sampled. */
@EngineBuilt
@Value.Immutable(copy = false)
public sealed interface Estimates permits ImmutableEstimates {
    /** Returns what was asked. */
    @Value.Auxiliary
    List<Measure<?, ?>> measures();

    /** Returns the chances for each measure, in the order asked. */
    List<Chances<Object>> chances();

    /** Returns the mean number of passes begun; absent if play may never end. */
    Option<Sample.Estimate> meanRepeats();

    /** Returns the chance that play never ends. */
    Sample.Estimate endlessChance();

    /** Returns how many trials were played; 0 if the answer is exact. */
    long trials();

    /** Tells whether every chance is as close as was asked. If not, the budget ran out first. */
    boolean closeEnough();

    /** Returns the same answer in fractions, if it was worked out. */
    Option<Forecast> exact();

    /** Tells whether the answer was worked out, and not sampled. */
    default boolean isExact() {
        return trials() == 0;
    }

    /**
     * Returns the chances of one of the measures, in its own type.
     *
     * @throws io.github.psionics.BadInputException if this is not one of the objects that were asked for
     */
    @SuppressWarnings("unchecked") // The chances at a measure's place hold its values.
    default <T> Chances<T> of(Measure<?, T> measure) {
        return (Chances<T>) chances().get(AskedMeasures.placeOf(measure, measures()));
    }
}
