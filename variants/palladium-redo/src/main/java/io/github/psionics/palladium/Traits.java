package io.github.psionics.palladium;

import io.github.psionics.ValueStyle;
import java.util.Map;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The part of a sheet that casting seldom changes. {@link PalladiumFields} describes each value. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    Traits() {}

    public static Builder builder() {
        return new Builder();
    }

    public abstract OptionalInt ki();

    @Value.Default.Int(10)
    public abstract int maxPp();

    @Value.Default.Int(20)
    public abstract int maxDamage();

    @Value.Default.Int(2)
    public abstract int actionsPerRound();

    @Value.Default.Boolean(false)
    public abstract boolean unconscious();

    public abstract Map<String, Spell> spells();

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
