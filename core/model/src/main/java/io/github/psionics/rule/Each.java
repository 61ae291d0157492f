package io.github.psionics.rule;

import io.github.psionics.Sheet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * How something went for each of many creatures. It is opaque so that exact odds can count the cases instead of
 * listing them.
 *
 * @param <S> the system's sheet
 * @param <T> how it went for one creature
 */
public interface Each<S extends Sheet<S>, T> {
    /** Returns the sum over the creatures. The amount may touch no sheet and ask nothing of a roll. */
    Tally sum(ToLongFunction<T> amount);

    /** Returns how many creatures match. */
    default Tally count(Predicate<T> test) {
        return sum(value -> test.test(value) ? 1 : 0);
    }

    /** Tells whether any creature matches. To decide only the outcome, {@link Tally#ifPositive} is cheaper. */
    default boolean any(Predicate<T> test) {
        return count(test).get() > 0;
    }

    /** Applies the consequences to each creature in order, under the terms of {@link Table#each}. */
    void forEach(BiConsumer<Creature<S>, T> consequence);
}
