package io.github.psionics.engine.view;

import io.github.psionics.Rulebook;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.play.Change;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A change, with its values both as plain data and in the field's own type. */
public record FieldChange(
        String who,
        String field,
        @Nullable Object before,
        @Nullable Object after,
        Object typedBefore,
        Object typedAfter,
        boolean worthTelling)
        implements Change {
    static <S, T> FieldChange of(String who, Field<S, T> field, S before, S after, Rulebook<?> rules) {
        T was = field.get(before);
        T now = field.get(after);
        Kind<T> kind = field.kind();
        return new FieldChange(
                who, field.id(), kind.write(was, rules), kind.write(now, rules), was, now, isWorthTelling(field));
    }

    static FieldChange ofPresence(String who, boolean joined) {
        return new FieldChange(who, PRESENT, !joined, joined, !joined, joined, false);
    }

    /** Tells whether a field is neither book-keeping nor worked out from the others. */
    public static boolean isWorthTelling(Field<?, ?> field) {
        return !field.isReadOnly() && !field.isBookkeeping();
    }

    @Override
    public <T> Option<T> before(Field<?, T> wanted) {
        return typed(typedBefore, wanted);
    }

    @Override
    public <T> Option<T> after(Field<?, T> wanted) {
        return typed(typedAfter, wanted);
    }

    @SuppressWarnings("unchecked") // The value was read through the field of that name.
    private <T> Option<T> typed(Object value, Field<?, T> wanted) {
        return Option.when(wanted.id().equals(field), (T) value);
    }

    @Override
    public String toString() {
        return who + "." + field + " " + before + " -> " + after;
    }
}
