package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import java.util.List;

/**
 * Help for situations that random play is unlikely to meet. Games mix these in with what they make up.
 *
 * @param steps sample steps among {@link Generators#CREATURES}
 */
public record Hints<S extends Sheet<S>>(List<S> sheets, List<Action<S>> steps) {
    public Hints {
        sheets = List.copyOf(sheets);
        steps = List.copyOf(steps);
    }

    public static <S extends Sheet<S>> Hints<S> none() {
        return new Hints<S>(List.of(), List.of());
    }
}
