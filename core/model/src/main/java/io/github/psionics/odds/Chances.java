package io.github.psionics.odds;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** The chances of a measure's values, exact or sampled. An exact chance has an interval of no width. */
public sealed interface Chances<T> permits Chances.Exact, Sample {
    /** Returns exact chances. */
    static <T> Chances<T> exact(Distribution<T> distribution) {
        return new Exact<>(distribution);
    }

    /** Returns the values that can occur or, if sampled, that did. */
    List<T> values();

    /** Returns the chance of a value that passes a test. */
    Sample.Estimate chance(Predicate<? super T> test);

    /** Returns the mean of a number, given that play ends. */
    Sample.Estimate mean(ToLongFunction<? super T> number);

    /** Returns the chance of one value. */
    default Sample.Estimate chanceOf(T value) {
        return chance(value::equals);
    }

    /** Tells whether no dice were rolled to find them. */
    default boolean isExact() {
        return this instanceof Exact;
    }

    /** Chances that were worked out. */
    record Exact<T>(Distribution<T> distribution) implements Chances<T> {
        @Override
        public List<T> values() {
            return distribution.values();
        }

        @Override
        public Sample.Estimate chance(Predicate<? super T> test) {
            return Sample.Estimate.exactly(distribution.chance(test));
        }

        @Override
        public Sample.Estimate mean(ToLongFunction<? super T> number) {
            return Sample.Estimate.exactly(distribution.numeric(number).mean());
        }
    }
}
