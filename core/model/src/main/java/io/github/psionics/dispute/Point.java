package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import io.github.psionics.field.Names;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A ruling that mattered for the dice that fell.
 *
 * @param <S> the system's sheet
 * @param ruling the switch, which has the question and the reason for its default
 * @param inForce the name of the value that the table plays by
 * @param readings the result under each value, by the value's name, the default first
 */
public record Point<S extends Sheet<S>>(Ruling<?> ruling, String inForce, Map<String, Reading<S>> readings) {
    /** Copies the readings. */
    public Point {
        readings = Collections.unmodifiableMap(new LinkedHashMap<>(readings));
    }

    /** Returns what the value of this name means. */
    public Clause meaning(String value) {
        return meaning(ruling, value);
    }

    private static <E> Clause meaning(Ruling<E> ruling, String value) {
        return ruling.meaning(Names.pick("value of " + ruling.id(), value, ruling.values()));
    }
}
