package io.github.psionics.odds;

/** A measure that remembers whether it reads the last step. */
record ComposedMeasure<S, T>(Measure<S, T> measure, boolean readsStep) implements Measure<S, T> {
    @Override
    public T read(Ending<? extends S> ending) {
        return measure.read(ending);
    }
}
