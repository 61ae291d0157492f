package io.github.psionics.effect;

/**
 * Something that bears on a creature for a while.
 *
 * <pre>{@code RAGING.lasting(Duration.untilTurnEnds("kira", 1)).withAmount(4)}</pre>
 *
 * @param kind what it is
 * @param amount its size, where it has one
 * @param subject the power, attribute or other thing that it concerns; empty if there is none
 * @param creature the creature that it is aimed at; empty if there is none. It follows a new name, and the effect ends
 *     when that creature leaves
 * @param duration what is left of it
 */
public record Effect(EffectKind kind, int amount, String subject, String creature, Duration duration) {
    public Effect withAmount(int size) {
        return new Effect(kind, size, subject, creature, duration);
    }

    /** Returns this effect concerning a power, an attribute or anything else that is not a creature. */
    public Effect about(String thing) {
        return new Effect(kind, amount, thing, creature, duration);
    }

    /** Returns this effect aimed at a creature of the scene. */
    public Effect aimedAt(String name) {
        return new Effect(kind, amount, subject, name, duration);
    }

    public Effect withDuration(Duration left) {
        return new Effect(kind, amount, subject, creature, left);
    }

    public boolean is(EffectKind other) {
        return kind.equals(other);
    }

    /** Tells whether this effect is of that kind and concerns that subject. */
    public boolean is(EffectKind other, String thing) {
        return is(other) && subject.equals(thing);
    }

    /** Tells whether this effect is of that kind and is aimed at that creature. */
    public boolean isAimedAt(EffectKind other, String name) {
        return is(other) && creature.equals(name);
    }

    /** Tells whether the two differ only in amount and duration. */
    public boolean isLike(Effect other) {
        return is(other.kind, other.subject) && creature.equals(other.creature);
    }

    /** Tells whether this one leaves the other nothing to add: it is like it, as large, and lasts as long. */
    public boolean covers(Effect other) {
        return isLike(other) && amount >= other.amount && duration.covers(other.duration);
    }
}
