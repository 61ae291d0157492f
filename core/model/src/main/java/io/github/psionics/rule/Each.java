package io.github.psionics.rule;

import io.github.psionics.Sheet;
import io.github.psionics.engine.exact.CountedTargets;
import io.github.psionics.engine.table.ListedTargets;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * The results of {@link Table#each}, one for each creature. They cannot be read one by one, which lets exact odds add
 * them up instead of listing every combination.
 *
 * @param <T> how it went for one creature
 */
public sealed interface Each<S extends Sheet<S>, T> permits ListedTargets, CountedTargets {
    /** Returns the sum over the creatures. The function must not use a sheet or a roll. */
    Tally sum(ToLongFunction<T> amount);

    /** Returns how many creatures match. */
    default Tally count(Predicate<T> test) {
        return sum(value -> test.test(value) ? 1 : 0);
    }

    /** Tells whether any creature matches. To decide only the outcome, {@link Tally#ifPositive} is cheaper. */
    default boolean any(Predicate<T> test) {
        return count(test).get() > 0;
    }

    /** Applies the consequences to each creature in order, with the same limits as the body of {@link Table#each}. */
    void forEach(BiConsumer<Creature<S>, T> consequence);
}
