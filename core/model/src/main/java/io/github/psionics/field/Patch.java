package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * New values for some fields of a sheet.
 *
 * <pre>{@code Host.set("kira", HP.to(12).and(STRAIN.to(0)))}</pre>
 */
public final class Patch<R> {
    private final Map<Field<R, ?>, Object> values;

    private Patch(Map<Field<R, ?>, Object> values) {
        this.values = values;
    }

    static <R, T> Patch<R> of(Field<R, T> field, T value) {
        return new Patch<>(Map.of(field, value));
    }

    /**
     * Reads an object of field names and values.
     *
     * @throws BadInputException for an unknown or repeated field, or a bad value
     */
    public static <R> Patch<R> read(@Nullable Object data, List<Field<R, ?>> fields, Vocabulary rules) {
        Map<Field<R, ?>, Object> values = new LinkedHashMap<>();
        for (Map.Entry<String, ?> entry : Plain.object(data).entrySet()) {
            Field<R, ?> field = Names.pick("field", entry.getKey(), fields);
            Object value;
            try {
                value = field.kind().read(entry.getValue(), rules);
            } catch (BadInputException error) {
                throw error.at(field.id());
            }
            if (values.put(field, value) != null) {
                throw Plain.twice(field.id());
            }
        }
        return new Patch<>(values);
    }

    /** Returns both sets of changes; the other one wins where they overlap. */
    public Patch<R> and(Patch<R> other) {
        Map<Field<R, ?>, Object> both = new LinkedHashMap<>(values);
        both.putAll(other.values);
        return new Patch<>(both);
    }

    /** Applies the changes in the order of {@code fields}, so that a field can rely on those declared before it. */
    public R applyTo(R sheet, List<Field<R, ?>> fields) {
        // Each entry is a field's place in the list, and then its place among the changes.
        long[] order = new long[values.size()];
        List<Map.Entry<Field<R, ?>, Object>> changes = new ArrayList<>(values.entrySet());
        for (int change = 0; change < order.length; change++) {
            long place = fields.indexOf(changes.get(change).getKey());
            if (place < 0) {
                throw new BadInputException("this system lacks one of the fields " + values.keySet());
            }
            order[change] = (place << Integer.SIZE) | change;
        }
        Arrays.sort(order);
        R changed = sheet;
        for (long entry : order) {
            Map.Entry<Field<R, ?>, Object> change = changes.get((int) entry);
            changed = set(change.getKey(), changed, change.getValue());
        }
        return changed;
    }

    /** Returns the changes as plain data. */
    public Map<String, Object> write(Vocabulary rules) {
        Map<String, Object> data = new LinkedHashMap<>();
        values.forEach((field, value) -> data.put(field.id(), write(field, value, rules)));
        return data;
    }

    /** Returns these changes with each value as {@link Kind#resolve} gives it. */
    public Patch<R> resolve(Vocabulary rules) {
        Map<Field<R, ?>, Object> resolved = new LinkedHashMap<>();
        values.forEach((field, value) -> resolved.put(field, resolve(field, value, rules)));
        return new Patch<>(resolved);
    }

    @SuppressWarnings("unchecked") // Each value was stored with its own field.
    private static <T> T resolve(Field<?, T> field, Object value, Vocabulary rules) {
        return field.resolve((T) value, rules);
    }

    R fill(R blank, List<Field<R, ?>> fields, List<Field<R, ?>> dependent) {
        R sheet = applyTo(blank, fields);
        for (Field<R, ?> field : dependent) {
            if (!values.containsKey(field)) {
                sheet = field.whenOmitted(sheet);
            }
        }
        return sheet;
    }

    @SuppressWarnings("unchecked") // Each value was stored with its own field.
    private static <R, T> R set(Field<R, T> field, R sheet, Object value) {
        return field.set(sheet, (T) value);
    }

    @SuppressWarnings("unchecked") // Each value was stored with its own field.
    private static <T> @Nullable Object write(Field<?, T> field, Object value, Vocabulary rules) {
        return field.kind().write((T) value, rules);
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
