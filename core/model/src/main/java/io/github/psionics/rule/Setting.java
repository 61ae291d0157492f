package io.github.psionics.rule;

import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Param;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Data that the host supplies and a system is built from, such as a table of abilities. Scenarios give it under
 * {@code settings}.
 *
 * @param param its name, description and kind
 * @param value what this rulebook was built from
 * @param rebuild gives the rules for other data
 */
public record Setting<S extends Sheet<S>, T>(Param<T> param, T value, BiFunction<Rulebook<S>, T, Rulebook<S>> rebuild)
        implements Named {
    @Override
    public String id() {
        return param.id();
    }

    /** Returns the rules rebuilt from plain data. */
    public Rulebook<S> read(@Nullable Object data, Rulebook<S> rules) {
        T given = param.kind().read(data, rules);
        return given.equals(value) ? rules : rebuild.apply(rules, given);
    }

    /** Returns the value as plain data. */
    public @Nullable Object write(Rulebook<S> rules) {
        return param.kind().write(value, rules);
    }
}
