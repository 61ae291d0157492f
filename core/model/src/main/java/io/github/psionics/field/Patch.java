package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * New values for some fields of a sheet.
 *
 * <pre>{@code Host.set("kira", HP.to(12).and(STRAIN.to(0)))}</pre>
 */
public final class Patch<R> {
    private final Map<Field<R, ?>, NewValue<R, ?>> values;

    private record NewValue<R, T>(Field<R, T> field, T value) {
        static <R, T> NewValue<R, T> read(Field<R, T> field, @Nullable Object data, Vocabulary rules) {
            return new NewValue<>(
                    field,
                    BadInputException.within(field.id(), () -> field.kind().read(data, rules)));
        }

        R applyTo(R sheet) {
            return field.set(sheet, value);
        }

        @Nullable
        Object write(Vocabulary rules) {
            return field.kind().write(value, rules);
        }

        NewValue<R, T> resolve(Vocabulary rules) {
            return new NewValue<>(field, field.resolve(value, rules));
        }

        @Override
        public String toString() {
            return value.toString();
        }
    }

    private Patch(Map<Field<R, ?>, NewValue<R, ?>> values) {
        this.values = values;
    }

    static <R, T> Patch<R> of(Field<R, T> field, T value) {
        return new Patch<>(Map.of(field, new NewValue<>(field, Objects.requireNonNull(value, field.id()))));
    }

    /**
     * Reads an object of field names and values.
     *
     * @throws BadInputException for an unknown or repeated field, or a bad value
     */
    public static <R> Patch<R> read(@Nullable Object data, List<Field<R, ?>> fields, Vocabulary rules) {
        Map<Field<R, ?>, NewValue<R, ?>> values = new LinkedHashMap<>();
        for (Map.Entry<String, ?> entry : Plain.object(data).entrySet()) {
            Field<R, ?> field = Names.pick("field", entry.getKey(), fields);
            if (values.put(field, NewValue.read(field, entry.getValue(), rules)) != null) {
                throw Plain.twice(field.id());
            }
        }
        return new Patch<>(values);
    }

    /** Returns both sets of changes; the other one wins where they overlap. */
    public Patch<R> and(Patch<R> other) {
        Map<Field<R, ?>, NewValue<R, ?>> both = new LinkedHashMap<>(values);
        both.putAll(other.values);
        return new Patch<>(both);
    }

    /** Applies the changes in the order of {@code fields}, so that a field can rely on those declared before it. */
    public R applyTo(R sheet, List<Field<R, ?>> fields) {
        R changed = sheet;
        int left = values.size();
        for (int place = 0; place < fields.size() && left > 0; place++) {
            NewValue<R, ?> value = values.get(fields.get(place));
            if (value != null) {
                changed = value.applyTo(changed);
                left--;
            }
        }
        if (left > 0) {
            throw new BadInputException("this system lacks one of the fields " + values.keySet());
        }
        return changed;
    }

    /** Returns the changes as plain data. */
    public Map<String, Object> write(Vocabulary rules) {
        Map<String, Object> data = new LinkedHashMap<>();
        values.forEach((field, value) -> data.put(field.id(), value.write(rules)));
        return data;
    }

    /** Returns these changes with each value as {@link Kind#resolve} gives it. */
    public Patch<R> resolve(Vocabulary rules) {
        Map<Field<R, ?>, NewValue<R, ?>> resolved = new LinkedHashMap<>(values);
        resolved.replaceAll((field, value) -> value.resolve(rules));
        return new Patch<>(resolved);
    }

    boolean sets(Field<R, ?> field) {
        return values.containsKey(field);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Patch<?> patch && values.equals(patch.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
