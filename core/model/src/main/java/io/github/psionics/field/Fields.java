package io.github.psionics.field;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Makes the fields of a sheet and lists them in the order of their making, so that none can be left out of the
 * rulebook. Use it while a class is initialised; once the list has been read it takes no more fields.
 *
 * <pre>{@code
 * static final Fields<Singer> FIELDS = new Fields<>();
 * static final NumberField<Singer> PITCH = FIELDS.number("pitch", "Its skill.", 0, 10, Singer::pitch, Singer::withPitch);
 * Rulebook.builder().sheetFields(FIELDS)
 * }</pre>
 *
 * @param <R> the sheet, or another value that is described field by field
 */
public final class Fields<R> implements Iterable<Field<R, ?>> {
    private final List<Field<R, ?>> made = new ArrayList<>();
    private volatile boolean closed;

    public Fields() {}

    /** Makes a field that can be set. */
    public <T> Field<R, T> field(
            String id, String description, Kind<T> kind, Function<R, T> getter, BiFunction<R, T, R> setter) {
        return add(Field.of(id, description, kind, getter, setter));
    }

    /** Makes a whole number from {@code min} to {@code max} that can be set. */
    public NumberField<R> number(
            String id,
            String description,
            int min,
            int max,
            Function<R, Integer> getter,
            BiFunction<R, Integer, R> setter) {
        return add(Field.number(id, description, min, max, getter, setter));
    }

    /** Makes a field that follows from the others. */
    public <T> Field<R, T> readOnly(String id, String description, Kind<T> kind, Function<R, T> getter) {
        return add(Field.readOnly(id, description, kind, getter));
    }

    /** Makes a whole number that follows from the other fields. */
    public NumberField<R> readOnlyNumber(String id, String description, Function<R, Integer> getter) {
        return add(Field.readOnlyNumber(id, description, getter));
    }

    /** Returns the maker of the fields that a value nested in the sheet holds. They join this list. */
    public <P> Part<R, P> part(Function<R, P> getter, BiFunction<R, P, R> setter) {
        return new Part<>(this, getter, setter);
    }

    /** Lists a field that was made elsewhere, and returns it. */
    public <F extends Field<R, ?>> F add(F field) {
        if (closed) {
            throw new IllegalStateException("the field " + field.id() + " was made after its list had been read");
        }
        made.add(field);
        field.listIn(this);
        return field;
    }

    /** Puts a field's changed copy, such as {@link Field#orElse} makes, in its place. */
    <F extends Field<R, ?>> F replace(Field<R, ?> old, F changed) {
        if (!closed) {
            made.set(made.indexOf(old), changed);
            changed.listIn(this);
        }
        return changed;
    }

    public List<Field<R, ?>> toList() {
        closed = true;
        return List.copyOf(made);
    }

    @Override
    public Iterator<Field<R, ?>> iterator() {
        return toList().iterator();
    }
}
