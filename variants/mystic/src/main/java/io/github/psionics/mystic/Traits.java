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
        return new Builder();
    }

    @Value.Default.Int(0)
    public abstract int ranks();

    @Value.Default.Int(0)
    public abstract int will();

    @Value.Default.Int(0)
    public abstract int toughness();

    @Value.Default.Int(0)
    public abstract int resistance();

    @Value.Default.Int(0)
    public abstract int skillPoints();

    @Value.Default
    public Nature nature() {
        return Nature.ANIMATE;
    }

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
