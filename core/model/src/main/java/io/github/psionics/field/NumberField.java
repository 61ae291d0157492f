package io.github.psionics.field;

import io.github.psionics.odds.NumericMeasure;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A field that holds a whole number, so that its measure has a mean and can be compared. */
public final class NumberField<R> extends Field<R, Integer> {
    private final int min;
    private final int max;

    NumberField(
            String id,
            String description,
            int min,
            int max,
            Function<R, Integer> getter,
            @Nullable BiFunction<R, Integer, R> setter) {
        super(id, description, Kind.whole(min, max), getter, setter);
        this.min = min;
        this.max = max;
    }

    private NumberField(NumberField<R> field, @Nullable Function<R, Integer> fallback, boolean bookkeeping) {
        super(field, fallback, false, bookkeeping);
        this.min = field.min;
        this.max = field.max;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    @Override
    public NumberField<R> orElse(Function<R, Integer> whenOmitted) {
        return replacedBy(new NumberField<>(this, whenOmitted, isBookkeeping()));
    }

    @Override
    public NumberField<R> bookkeeping() {
        return replacedBy(new NumberField<>(this, fallback, true));
    }

    @Override
    public NumericMeasure<R, Integer> of(String creature) {
        return NumericMeasure.from(super.of(creature));
    }
}
