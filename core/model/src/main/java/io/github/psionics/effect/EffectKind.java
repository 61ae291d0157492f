package io.github.psionics.effect;

import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.text.Clause;
import org.jspecify.annotations.Nullable;

/**
 * A sort of effect, such as being stunned. A system lists its kinds so that saved games can name them.
 *
 * @param id its name in saved games
 * @param clause what it does, as a phrase without placeholders ("takes no action or reaction"), and where that stands
 */
public record EffectKind(String id, Clause clause) implements Named {
    public EffectKind {
        id = id.intern();
    }

    /** Returns an effect of this kind with no amount and no subject. */
    public Effect lasting(Duration duration) {
        return ImmutableEffect.of(this, 0, "", "", duration);
    }

    /** Makes the read-only field, under this kind's id, that tells whether a sheet bears it. */
    public <S extends Sheet<S>> Field<S, Boolean> flag(Fields<S> fields, String description) {
        return fields.readOnly(
                id, description, Kind.flag(), sheet -> sheet.effects().has(this));
    }

    /** Makes the read-only field that adds up the amounts of this kind on a sheet. */
    public <S extends Sheet<S>> NumberField<S> total(Fields<S> fields, String name, String description) {
        return fields.readOnlyNumber(name, description, sheet -> sheet.effects().amount(this));
    }

    @Override
    @SuppressWarnings(
            "ReferenceEquality") // The ids are interned, because a rule looks for several kinds on every roll.
    public boolean equals(@Nullable Object other) {
        return other instanceof EffectKind kind && id == kind.id;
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
