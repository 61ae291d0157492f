package io.github.psionics.effect;

import io.github.psionics.field.Named;
import io.github.psionics.text.Clause;
import org.jspecify.annotations.Nullable;

/**
 * A sort of effect, such as being stunned. A system lists its kinds so that saved games can name them.
 *
 * @param id its name in saved games
 * @param clause what it does, as a phrase without placeholders ("takes no action or reaction"), and where that stands
 */
public record EffectKind(String id, Clause clause) implements Named {
    /** Returns an effect of this kind with no amount and no subject. */
    public Effect lasting(Duration duration) {
        return new Effect(this, 0, "", duration);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EffectKind kind && id.equals(kind.id);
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
