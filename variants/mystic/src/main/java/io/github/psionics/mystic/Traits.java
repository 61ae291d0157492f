package io.github.psionics.mystic;

import io.github.psionics.ValueStyle;
import org.immutables.value.Value;

/** The numbers of a {@link MysticSheet} that only training changes. {@link MysticFields} says what each means. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    Traits() {}

    /** Returns a builder on which every number starts at 0. */
    public static Builder builder() {
        return new Builder()
                .ranks(0)
                .will(0)
                .toughness(0)
                .resistance(0)
                .skillPoints(0)
                .nature(Nature.ANIMATE);
    }

    public abstract int ranks();

    public abstract int will();

    public abstract int toughness();

    public abstract int resistance();

    public abstract int skillPoints();

    public abstract Nature nature();

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
