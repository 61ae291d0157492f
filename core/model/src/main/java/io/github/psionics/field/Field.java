package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.odds.Measure;
import io.github.psionics.plain.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One field of a sheet, declared once with its name, range, getter and setter. Its default is its value on the blank
 * sheet.
 *
 * @param <R> the sheet, or another value described field by field
 */
public sealed class Field<R, T> implements Named permits NumberField {
    private final String id;
    private final String description;
    private final Kind<T> kind;
    private final Function<R, T> getter;
    private final @Nullable BiFunction<R, T, R> setter;
    final @Nullable Function<R, T> fallback;
    private final boolean required;
    private final boolean bookkeeping;
    // The list that made this field, in which a changed copy takes its place.
    private @Nullable Fields<R> list;

    Field(String id, String description, Kind<T> kind, Function<R, T> getter, @Nullable BiFunction<R, T, R> setter) {
        this.id = id;
        this.description = description;
        this.kind = kind;
        this.getter = getter;
        this.setter = setter;
        this.fallback = null;
        this.required = false;
        this.bookkeeping = false;
    }

    Field(Field<R, T> field, @Nullable Function<R, T> fallback, boolean required, boolean bookkeeping) {
        this.id = field.id;
        this.description = field.description;
        this.kind = field.kind;
        this.getter = field.getter;
        this.setter = field.setter;
        this.fallback = fallback;
        this.required = required;
        this.bookkeeping = bookkeeping;
    }

    /** Returns a field that can be set. */
    public static <R, T> Field<R, T> of(
            String id, String description, Kind<T> kind, Function<R, T> getter, BiFunction<R, T, R> setter) {
        return new Field<>(id, description, kind, getter, setter);
    }

    /** Returns a field that follows from the others. */
    public static <R, T> Field<R, T> readOnly(String id, String description, Kind<T> kind, Function<R, T> getter) {
        return new Field<>(id, description, kind, getter, null);
    }

    /** Returns a whole number from {@code min} to {@code max} that can be set. */
    public static <R> NumberField<R> number(
            String id,
            String description,
            int min,
            int max,
            Function<R, Integer> getter,
            BiFunction<R, Integer, R> setter) {
        return new NumberField<>(id, description, min, max, getter, setter);
    }

    /** Returns a whole number that follows from the other fields. */
    public static <R> NumberField<R> readOnlyNumber(String id, String description, Function<R, Integer> getter) {
        return new NumberField<>(id, description, -Limits.NUMBER, Limits.NUMBER, getter, null);
    }

    /** Returns this field with a default that depends on the fields given, as hit points depend on their maximum. */
    public Field<R, T> orElse(Function<R, T> whenOmitted) {
        return replacedBy(new Field<>(this, whenOmitted, false, bookkeeping));
    }

    /** Returns this field with no default: leaving it out is an error. */
    public Field<R, T> required() {
        return replacedBy(new Field<>(this, null, true, bookkeeping));
    }

    /** Returns this field marked as one that the rules keep for themselves, which a form should hide. */
    public Field<R, T> bookkeeping() {
        return replacedBy(new Field<>(this, fallback, required, true));
    }

    final void listIn(Fields<R> fields) {
        list = fields;
    }

    final <F extends Field<R, T>> F replacedBy(F changed) {
        return list == null ? changed : list.replace(this, changed);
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

    /** Tells whether it follows from other fields and cannot be set. */
    public boolean isReadOnly() {
        return setter == null;
    }

    /** Tells whether the rules keep it for themselves, so that a form should hide it. It is saved like any other. */
    public boolean isBookkeeping() {
        return bookkeeping;
    }

    public boolean isRequired() {
        return required;
    }

    public T get(R sheet) {
        return getter instanceof Part.Getter<R, ?, T> nested ? nested.apply(sheet) : getter.apply(sheet);
    }

    /** Returns those of the wanted fields that have different values on two sheets. */
    @SuppressWarnings("ReferenceEquality") // Most actions leave a sheet's parts as the very objects that they were.
    public static <R> List<Field<R, ?>> differing(
            R one, R other, List<Field<R, ?>> fields, Predicate<Field<R, ?>> wanted) {
        List<Field<R, ?>> differing = new ArrayList<>();
        Function<R, ?> sharedPart = null;
        for (Field<R, ?> field : fields) {
            if (field.getter instanceof Part.Getter<R, ?, ?> nested
                    && (nested.part() == sharedPart
                            || nested.part().apply(one) == nested.part().apply(other))) {
                sharedPart = nested.part();
            } else if (wanted.test(field) && !Objects.equals(field.get(one), field.get(other))) {
                differing.add(field);
            }
        }
        return differing;
    }

    /** Returns its value on a sheet as plain data. */
    public @Nullable Object write(R sheet, Vocabulary rules) {
        return kind.write(get(sheet), rules);
    }

    /**
     * Returns the sheet with another value.
     *
     * @throws BadInputException if the field is read-only or the value is out of range
     */
    public R set(R sheet, T value) {
        try {
            if (setter == null) {
                throw new BadInputException("this field is read-only: it follows from the others");
            }
            return setter.apply(sheet, kind.checked(Objects.requireNonNull(value, id)));
        } catch (BadInputException error) {
            throw error.at(id);
        }
    }

    /**
     * Returns the sheet with a value that someone typed into a form, as {@link Kind#parse} reads it.
     *
     * @throws BadInputException if the field is read-only or the text is no value of its kind
     */
    public R parse(R sheet, String text, Vocabulary rules) {
        return set(sheet, BadInputException.within(id, () -> kind.parse(text, rules)));
    }

    final T resolve(T value, Vocabulary rules) {
        return BadInputException.within(id, () -> kind.resolve(value, rules));
    }

    final R resolveOn(R sheet, Vocabulary rules) {
        T given = get(sheet);
        T resolved = resolve(given, rules);
        return Objects.equals(resolved, given) ? sheet : set(sheet, resolved);
    }

    /** Returns the change that sets this field, for the host's {@code set} step. */
    public Patch<R> to(T value) {
        return Patch.of(this, value);
    }

    /** Returns the measure of this field on one creature, for odds and conditions. */
    public Measure<R, T> of(String creature) {
        return ending -> get(ending.sheet(creature));
    }

    /** Tells whether leaving it out gives it the blank sheet's value, whatever the other fields are. */
    boolean hasFixedDefault() {
        return !required && fallback == null;
    }

    R whenOmitted(R sheet) {
        if (required) {
            throw new BadInputException(Names.quote(id) + " is missing");
        }
        return fallback == null ? sheet : set(sheet, fallback.apply(sheet));
    }

    @Override
    public String toString() {
        return id;
    }
}
