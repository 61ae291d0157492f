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

    @Value.Default
    public int maxPp() {
        return 10;
    }

    @Value.Default
    public int maxDamage() {
        return 20;
    }

    @Value.Default
    public int actionsPerRound() {
        return 2;
    }

    @Value.Default
    public boolean unconscious() {
        return false;
    }

    public abstract Map<String, Spell> spells();

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
