package io.github.psionics.field;

import io.github.psionics.odds.NumericMeasure;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A field that holds a whole number, so that its measure has a mean and can be compared.
 *
 * @param <R> the sheet
 */
public final class NumberField<R> extends Field<R, Integer> {
    NumberField(
            String id,
            String description,
            Kind<Integer> kind,
            Function<R, Integer> getter,
            @Nullable BiFunction<R, Integer, R> setter) {
        super(id, description, kind, getter, setter);
    }

    private NumberField(NumberField<R> field, Function<R, Integer> fallback) {
        super(field, fallback, false);
    }

    @Override
    public NumberField<R> orElse(Function<R, Integer> whenOmitted) {
        return new NumberField<>(this, whenOmitted);
    }

    @Override
    public NumericMeasure<R, Integer> of(String creature) {
        return NumericMeasure.from(super.of(creature));
    }
}
