package io.github.psionics.mystic;

import io.github.psionics.ValueStyle;
import org.immutables.value.Value;

/** The numbers of a {@link MysticSheet} that only training changes. */
@ValueStyle
@Value.Immutable
public abstract class Traits {
    Traits() {}

    /** Returns a builder on which every number starts at 0. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the ranks in the psionics skill; 0 for no skill. */
    @Value.Default
    public int ranks() {
        return 0;
    }

    /** Returns what Will adds to a save. */
    @Value.Default
    public int will() {
        return 0;
    }

    /** Returns what Toughness adds to a save. */
    @Value.Default
    public int toughness() {
        return 0;
    }

    /** Returns the ranks in Mystical Resistance. */
    @Value.Default
    public int resistance() {
        return 0;
    }

    /** Returns the skill points left to spend. */
    @Value.Default
    public int skillPoints() {
        return 0;
    }

    /** Returns what sort of thing it is. */
    @Value.Default
    public Nature nature() {
        return Nature.ANIMATE;
    }

    /** Returns these traits with other ranks. */
    public abstract Traits withRanks(int value);

    /** Returns these traits with another Will. */
    public abstract Traits withWill(int value);

    /** Returns these traits with another Toughness. */
    public abstract Traits withToughness(int value);

    /** Returns these traits with other ranks in Mystical Resistance. */
    public abstract Traits withResistance(int value);

    /** Returns these traits with other skill points. */
    public abstract Traits withSkillPoints(int value);

    /** Returns these traits with another nature. */
    public abstract Traits withNature(Nature value);

    /** Builds traits. */
    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
