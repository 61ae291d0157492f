package io.github.psionics.field;

import io.github.psionics.Limits;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A value nested in a sheet, such as its wide traits, and the maker of the sheet's fields that it holds.
 *
 * @param <R> the sheet
 * @param <P> the nested value
 * @param getter reads it from a sheet
 * @param setter gives a sheet another
 */
public record Part<R, P>(Function<R, P> getter, BiFunction<R, P, R> setter) {
    /** Returns the sheet's field for something that this part holds. */
    public <T> Field<R, T> field(
            String id, String description, Kind<T> kind, Function<P, T> get, BiFunction<P, T, P> set) {
        return Field.of(id, description, kind, get.compose(getter), onSheet(set));
    }

    /** Returns the sheet's field for a whole number from {@code min} to {@code max} that this part holds. */
    public NumberField<R> number(
            String id, String description, int min, int max, Function<P, Integer> get, BiFunction<P, Integer, P> set) {
        return Field.number(id, description, min, max, get.compose(getter), onSheet(set));
    }

    /** Returns the sheet's field for a whole number from {@code min} up to {@link Limits#NUMBER}. */
    public NumberField<R> number(
            String id, String description, int min, Function<P, Integer> get, BiFunction<P, Integer, P> set) {
        return number(id, description, min, Limits.NUMBER, get, set);
    }

    private <T> BiFunction<R, T, R> onSheet(BiFunction<P, T, P> set) {
        return (sheet, value) -> setter.apply(sheet, set.apply(getter.apply(sheet), value));
    }
}
