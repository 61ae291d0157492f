package io.github.psionics.odds;

/**
 * A measure of whole numbers, whose odds have a mean and quantiles.
 *
 * @param <N> its values
 */
public interface NumericMeasure<S, N extends Number> extends Measure<S, N> {
    /** Returns any measure of whole numbers as a numeric one. */
    static <S, N extends Number> NumericMeasure<S, N> from(Measure<S, N> measure) {
        return new NumericMeasure<>() {
            @Override
            public N read(Ending<? extends S> ending) {
                return measure.read(ending);
            }

            @Override
            public boolean readsStep() {
                return measure.readsStep();
            }
        };
    }

    // Abstract again, so that a lambda is always a plain measure and never an ambiguous overload.
    @Override
    boolean readsStep();

    /** Returns the condition that the value is this or less. */
    default Condition<S> atMost(long limit) {
        return where(value -> value.longValue() <= limit);
    }

    /** Returns the condition that the value is this or more. */
    default Condition<S> atLeast(long limit) {
        return where(value -> value.longValue() >= limit);
    }
}
