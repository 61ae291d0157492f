package io.github.psionics.field;

import io.github.psionics.Named;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.NumericMeasure;
import org.jspecify.annotations.Nullable;

/**
 * A number that an action reports, such as its damage. As a measure it reads the last step's, and 0 if that step did
 * not report it. Quantities of the same name are the same quantity.
 */
public record Quantity(String id, String description) implements Named, NumericMeasure<Object, Long> {
    public static final Quantity DAMAGE = new Quantity("damage", "The damage dealt.");
    public static final Quantity HEALED = new Quantity("healed", "The health restored.");

    @Override
    public Long read(Ending<?> ending) {
        return ending.get(this);
    }

    @Override
    public boolean readsStep() {
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity quantity && id.equals(quantity.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
