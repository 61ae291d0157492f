package io.github.psionics.effect;

/**
 * Something that bears on a creature for a while.
 *
 * <pre>{@code RAGING.lasting(Duration.untilTurnEnds("kira", 1)).withAmount(4)}</pre>
 *
 * @param kind what it is
 * @param amount its size, where it has one
 * @param subject the creature, power or attribute that it concerns, where there is one; otherwise empty
 * @param duration what is left of it
 */
public record Effect(EffectKind kind, int amount, String subject, Duration duration) {
    /** Returns this effect at another size. */
    public Effect withAmount(int size) {
        return new Effect(kind, size, subject, duration);
    }

    /** Returns this effect concerning a creature, a power or an attribute. */
    public Effect about(String name) {
        return new Effect(kind, amount, name, duration);
    }

    /** Returns this effect with another duration. */
    public Effect withDuration(Duration left) {
        return new Effect(kind, amount, subject, left);
    }

    /** Tells whether this effect is of that kind. */
    public boolean is(EffectKind other) {
        return kind.equals(other);
    }

    /** Tells whether this effect is of that kind and concerns that subject. */
    public boolean is(EffectKind other, String name) {
        return is(other) && subject.equals(name);
    }
}
