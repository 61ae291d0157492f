package io.github.psionics.field;

import io.github.psionics.Limits;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Makes the fields that a value nested in a sheet holds, such as its scores. {@link Fields#part} gives one. */
public final class Part<R, P> {
    private final Fields<R> fields;
    private final Function<R, P> getter;
    private final BiFunction<R, P, R> setter;

    /** Creates a maker of fields that you list yourself. */
    public Part(Function<R, P> getter, BiFunction<R, P, R> setter) {
        this(new Fields<>(), getter, setter);
    }

    Part(Fields<R> fields, Function<R, P> getter, BiFunction<R, P, R> setter) {
        this.fields = fields;
        this.getter = getter;
        this.setter = setter;
    }

    public <T> Field<R, T> field(
            String id, String description, Kind<T> kind, Function<P, T> get, BiFunction<P, T, P> set) {
        return fields.field(id, description, kind, new Getter<>(getter, get), onSheet(set));
    }

    public Field<R, Boolean> flag(
            String id, String description, Function<P, Boolean> get, BiFunction<P, Boolean, P> set) {
        return field(id, description, Kind.flag(), get, set);
    }

    /** Makes a whole number from {@code min} to {@code max}. */
    public NumberField<R> number(
            String id, String description, int min, int max, Function<P, Integer> get, BiFunction<P, Integer, P> set) {
        return fields.number(id, description, min, max, new Getter<>(getter, get), onSheet(set));
    }

    /** Makes a whole number from {@code min} up to {@link Limits#NUMBER}. */
    public NumberField<R> number(
            String id, String description, int min, Function<P, Integer> get, BiFunction<P, Integer, P> set) {
        return number(id, description, min, Limits.NUMBER, get, set);
    }

    private <T> BiFunction<R, T, R> onSheet(BiFunction<P, T, P> set) {
        return (sheet, value) -> setter.apply(sheet, set.apply(getter.apply(sheet), value));
    }

    /** Reads a field in two steps, so that a comparison can pass over a part that two sheets share. */
    record Getter<R, P, T>(Function<R, P> part, Function<P, T> field) implements Function<R, T> {
        @Override
        public T apply(R sheet) {
            return field.apply(part.apply(sheet));
        }
    }
}
