package io.github.psionics.odds;

/** Something that is true or false of where play stands. It must be a pure function. */
@FunctionalInterface
public interface Condition<S> {
    boolean holds(Ending<? extends S> ending);

    /** Returns the condition that both hold. */
    default Condition<S> and(Condition<? super S> other) {
        return ending -> holds(ending) && other.holds(ending);
    }
}
