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

    /** Returns a builder that starts at 10 Psionic Points, 20 Damage and 2 actions a round, with no Ki. */
    public static Builder builder() {
        return new Builder().maxPp(10).maxDamage(20).actionsPerRound(2).unconscious(false);
    }

    public abstract OptionalInt ki();

    public abstract int maxPp();

    public abstract int maxDamage();

    public abstract int actionsPerRound();

    public abstract boolean unconscious();

    public abstract Map<String, Spell> spells();

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
