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

    @Value.Default
    public int ranks() {
        return 0;
    }

    @Value.Default
    public int will() {
        return 0;
    }

    @Value.Default
    public int toughness() {
        return 0;
    }

    @Value.Default
    public int resistance() {
        return 0;
    }

    @Value.Default
    public int skillPoints() {
        return 0;
    }

    @Value.Default
    public Nature nature() {
        return Nature.ANIMATE;
    }

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
