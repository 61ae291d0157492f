package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.plain.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value described field by field, as a sheet is. */
final class StructKind<R> implements Kind<R> {
    private final R blank;
    private final List<Field<R, ?>> fields;
    private final List<Field<R, ?>> stored;
    private final List<Field<R, ?>> dependent;

    StructKind(R blank, List<Field<R, ?>> fields) {
        this.blank = blank;
        this.fields = Names.indexed(fields);
        this.stored = fields.stream().filter(field -> !field.isReadOnly()).toList();
        this.dependent =
                fields.stream().filter(field -> !field.hasFixedDefault()).toList();
    }

    @Override
    public R read(@Nullable Object data, Vocabulary rules) {
        Patch<R> given = Patch.read(data, fields, rules);
        R value = given.applyTo(blank, fields);
        for (Field<R, ?> field : dependent) {
            value = given.sets(field) ? value : field.whenOmitted(value);
        }
        return value;
    }

    /** Leaves out zeros, false flags, empty collections and absent values that are also the default. */
    @Override
    public Map<String, Object> write(R value, Vocabulary rules) {
        Map<String, Object> data = new LinkedHashMap<>(stored.size());
        for (Field<R, ?> field : stored) {
            write(field, value, rules, data);
        }
        return data;
    }

    private <T> void write(Field<R, T> field, R value, Vocabulary rules, Map<String, Object> data) {
        T given = field.get(value);
        Object written = field.kind().write(given, rules);
        if (!field.hasFixedDefault() || !isNothing(written) || !Objects.equals(given, field.get(blank))) {
            data.put(field.id(), written);
        }
    }

    @Override
    public R checked(R value) {
        stored.forEach(field -> check(field, value));
        return value;
    }

    @Override
    public R resolve(R value, Vocabulary rules) {
        R resolved = value;
        for (Field<R, ?> field : stored) {
            resolved = field.resolveOn(resolved, rules);
        }
        return resolved;
    }

    private static <R, T> void check(Field<R, T> field, R value) {
        BadInputException.within(field.id(), () -> field.kind().checked(field.get(value)));
    }

    private static boolean isNothing(@Nullable Object data) {
        if (data instanceof Long number) {
            return number == 0;
        }
        if (data instanceof Boolean flag) {
            return !flag;
        }
        if (data instanceof String text) {
            return text.isEmpty();
        }
        return data == null
                || (data instanceof List<?> list && list.isEmpty())
                || (data instanceof Map<?, ?> map && map.isEmpty());
    }

    @Override
    public Shape shape(Vocabulary rules) {
        return new Shape.Struct(stored.stream()
                .map(field -> new Shape.Member(
                        field.id(), field.description(), field.kind().shape(rules), field.isRequired()))
                .toList());
    }
}
