package io.github.psionics.field;

import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.vavr.control.Option;
import java.util.List;

/**
 * One parameter of an action, declared once with its name, range and default. Two of one name may differ in range, so
 * a parameter equals only itself.
 */
public final class Param<T> implements Named {
    public static final Param<String> TARGET = of("target", "The creature that it is aimed at.", Kind.creature());
    public static final Param<List<String>> TARGETS =
            of("targets", "The creatures that it is aimed at.", Kind.creature().list());

    private final String id;
    private final String description;
    private final Kind<T> kind;
    private final Option<T> fallback;

    private Param(String id, String description, Kind<T> kind, Option<T> fallback) {
        // Interned, so that an action finds a parameter by comparing references.
        this.id = id.intern();
        this.description = description;
        this.kind = kind;
        this.fallback = fallback;
    }

    /** Returns a parameter with no default. */
    public static <T> Param<T> of(String id, String description, Kind<T> kind) {
        return new Param<>(id, description, kind, Option.none());
    }

    /** Returns a whole number from {@code min} to {@code max} with no default. */
    public static Param<Integer> number(String id, String description, int min, int max) {
        return of(id, description, Kind.whole(min, max));
    }

    /** Returns a whole number from 0 to {@link Limits#NUMBER} with no default. */
    public static Param<Integer> count(String id, String description) {
        return number(id, description, 0, Limits.NUMBER);
    }

    /** Returns a whole number within {@link Limits#NUMBER} of 0, either way, with no default. */
    public static Param<Integer> signed(String id, String description) {
        return number(id, description, -Limits.NUMBER, Limits.NUMBER);
    }

    /** Returns a flag that is false unless given. */
    public static Param<Boolean> flag(String id, String description) {
        return of(id, description, Kind.flag()).orElse(false);
    }

    public Param<T> orElse(T value) {
        return new Param<>(id, description, kind, Option.some(value));
    }

    @Override
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    public Kind<T> kind() {
        return kind;
    }

    public Option<T> fallback() {
        return fallback;
    }

    @Override
    public String toString() {
        return id;
    }
}
