package io.github.psionics.odds;

import io.github.psionics.Outcome;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Something to read off the end of play, such as {@code Quantity.DAMAGE} or {@code HP.of("guard")}. It must be a pure
 * function whose values have {@code equals}.
 *
 * @param <T> its values
 */
@FunctionalInterface
public interface Measure<S, T> {
    /** The last step's outcome. */
    Measure<Object, Outcome> OUTCOME = new Measure<>() {
        @Override
        public Outcome read(Ending<?> ending) {
            return ending.outcome();
        }

        @Override
        public boolean readsStep() {
            return true;
        }
    };

    /** Returns any function of one creature's sheet. */
    static <S, T> Measure<S, T> of(String creature, Function<S, T> read) {
        return ending -> read.apply(ending.sheet(creature));
    }

    /** Returns the joint measure of two. */
    static <S, A, B> Measure<S, Tuple2<A, B>> both(Measure<? super S, A> first, Measure<? super S, B> second) {
        return new ComposedMeasure<>(
                ending -> Tuple.of(first.read(ending), second.read(ending)), first.readsStep() || second.readsStep());
    }

    T read(Ending<? extends S> ending);

    /** Tells whether it reads the last step, so that a condition on it cannot hold before any step is played. */
    default boolean readsStep() {
        return false;
    }

    /** Returns a measure that follows from this one. */
    default <U> Measure<S, U> map(Function<? super T, U> change) {
        return new ComposedMeasure<>(ending -> change.apply(read(ending)), readsStep());
    }

    /** Returns the condition that the value passes a test. */
    default Condition<S> where(Predicate<? super T> test) {
        boolean readsStep = readsStep();
        return ending -> (!readsStep || ending.played()) && test.test(read(ending));
    }

    /** Returns the condition that the value is this one. */
    default Condition<S> is(T value) {
        return where(value::equals);
    }

    /** Returns the condition that the value is any other. */
    default Condition<S> isNot(T value) {
        return where(other -> !value.equals(other));
    }
}
