package io.github.psionics.rule;

import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.plain.Names;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point on which tables really differ, with a value for each way to play it. The first value is the default.
 *
 * <pre>{@code
 * Ruling.<Rounding>of("half-rounding", CITED, "How is half damage rounded?", "The text rounds down elsewhere.")
 *         .value(DOWN, "Half damage is rounded down.")
 *         .value(UP, "Half damage is rounded up.");
 * }</pre>
 *
 * @param <E> its values, usually an enum
 */
public final class Ruling<E> implements Named {
    private final String id;
    private final Citation citation;
    private final String question;
    private final String reason;
    private final List<E> values;
    private final List<Clause> meanings;
    private final @Nullable E standard;

    private Ruling(
            String id, Citation citation, String question, String reason, List<E> values, List<Clause> meanings) {
        this.id = id;
        this.citation = citation;
        this.question = question;
        this.reason = reason;
        this.values = List.copyOf(values);
        this.meanings = List.copyOf(meanings);
        this.standard = values.isEmpty() ? null : values.get(0);
    }

    /** Starts a ruling with its question and the reason for its default; add its values with {@link #value}. */
    public static <E> Ruling<E> of(String id, Citation citation, String question, String reason) {
        return new Ruling<>(id, citation, question, reason, List.of(), List.of());
    }

    /** Returns this ruling with one more value, and what that value means in a sentence. */
    public Ruling<E> value(E value, String meaning) {
        List<E> moreValues = new ArrayList<>(values);
        List<Clause> moreMeanings = new ArrayList<>(meanings);
        moreValues.add(value);
        moreMeanings.add(citation.ruled("ruling." + id + "." + Names.of(value), meaning));
        return new Ruling<>(id, citation, question, reason, moreValues, moreMeanings);
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the heading of the passage that can be read in several ways. */
    public Citation citation() {
        return citation;
    }

    public String question() {
        return question;
    }

    /** Returns why the default is the default. */
    public String reason() {
        return reason;
    }

    /** Returns its values, the default first. */
    public List<E> values() {
        return values;
    }

    /** Returns the default. */
    public E standard() {
        return Objects.requireNonNull(standard, "a ruling needs a value");
    }

    public Clause meaning(E value) {
        return meanings.get(indexOf(value));
    }

    /** Returns the setting that gives this ruling a value. */
    public Rulings to(E value) {
        return Rulings.of(this, values.get(indexOf(value)));
    }

    /**
     * Returns the setting that gives this ruling the value of this name.
     *
     * @throws BadInputException if it has no such value
     */
    public Rulings toNamed(String name) {
        return to(Names.pick("value of " + id, name, values));
    }

    private int indexOf(E value) {
        int index = values.indexOf(Objects.requireNonNull(value, "value"));
        if (index < 0) {
            throw Names.unknown("value of " + id, Names.of(value), values);
        }
        return index;
    }

    @Override
    public String toString() {
        return id;
    }
}
