package io.github.psionics.palladium;

import io.github.psionics.ValueStyle;
import java.util.Map;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The parts of a {@link PalladiumSheet} that casting seldom changes. */
@ValueStyle
@Value.Immutable
public abstract class Traits {
    Traits() {}

    /** Returns a builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the Ki stat; absent for a creature that can neither cast nor negate. */
    public abstract OptionalInt ki();

    /** Returns the most Psionic Points that it can hold; 10 by default. */
    @Value.Default
    public int maxPp() {
        return 10;
    }

    /** Returns its Damage when unhurt; 20 by default. */
    @Value.Default
    public int maxDamage() {
        return 20;
    }

    /** Returns its combat actions in a round; by default the 2 of a starting character. */
    @Value.Default
    public int actionsPerRound() {
        return 2;
    }

    /** Tells whether the host has put it out of action. */
    @Value.Default
    public boolean unconscious() {
        return false;
    }

    /** Returns its spells by name. */
    public abstract Map<String, Spell> spells();

    /** Returns these traits with this Ki. */
    public abstract Traits withKi(int value);

    abstract Traits withKi(OptionalInt value);

    /** Returns these traits with another limit of Psionic Points. */
    public abstract Traits withMaxPp(int value);

    /** Returns these traits with another limit of Damage. */
    public abstract Traits withMaxDamage(int value);

    /** Returns these traits with another number of actions in a round. */
    public abstract Traits withActionsPerRound(int value);

    /** Returns these traits awake or not. */
    public abstract Traits withUnconscious(boolean value);

    /** Returns these traits with other spells. */
    public abstract Traits withSpells(Map<String, ? extends Spell> value);

    /** Builds traits. */
    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
