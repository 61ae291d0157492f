package io.github.psionics.effect;

import io.github.psionics.ValueStyle;
import org.immutables.value.Value;

/**
 * Something that bears on a creature for a while.
 *
 * <pre>{@code RAGING.lasting(Duration.untilTurnEnds("kira", 1)).withAmount(4)}</pre>
 */
@ValueStyle
@Value.Immutable(builder = false)
public abstract sealed class Effect permits ImmutableEffect {
    Effect() {}

    @Value.Parameter
    public abstract EffectKind kind();

    /** Returns its size, where it has one. */
    @Value.Parameter
    public abstract int amount();

    /** Returns the power, attribute or other thing that it concerns; empty if there is none. */
    @Value.Parameter
    public abstract String subject();

    /** Returns whom it is aimed at; empty if no one. It follows a new name, and ends when that creature leaves. */
    @Value.Parameter
    public abstract String creature();

    /** Returns what is left of its time. */
    @Value.Parameter
    public abstract Duration duration();

    public abstract Effect withAmount(int size);

    public abstract Effect withDuration(Duration left);

    /** Returns this effect concerning a power, an attribute or anything else that is not a creature. */
    public final Effect about(String thing) {
        return ImmutableEffect.of(kind(), amount(), thing, creature(), duration());
    }

    /** Returns this effect aimed at a creature of the scene. */
    public final Effect aimedAt(String name) {
        return ImmutableEffect.of(kind(), amount(), subject(), name, duration());
    }

    public final boolean is(EffectKind other) {
        return kind().equals(other);
    }

    /** Tells whether this effect is of that kind and concerns that subject. */
    public final boolean is(EffectKind other, String thing) {
        return is(other) && subject().equals(thing);
    }

    public final boolean isAimedAt(EffectKind other, String name) {
        return is(other) && creature().equals(name);
    }

    /** Tells whether the two differ only in amount and duration. */
    public final boolean isLike(Effect other) {
        return is(other.kind(), other.subject()) && creature().equals(other.creature());
    }

    /** Tells whether this one leaves the other nothing to add: it is like it, as large, and lasts as long. */
    public final boolean covers(Effect other) {
        return isLike(other) && amount() >= other.amount() && duration().covers(other.duration());
    }
}
