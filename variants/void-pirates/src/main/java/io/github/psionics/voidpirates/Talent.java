package io.github.psionics.voidpirates;

import io.github.psionics.field.Names;
import io.github.psionics.text.Message;

/** The ten talents, in the order of the d10 that picks them. */
public enum Talent {
    /** Reads, links and sways minds. */
    TELEPATHY(Attribute.PER),
    /** Senses far places and coming danger. */
    CLAIRSENTIENCE(Attribute.PER),
    /** Lifts and strikes. */
    TELEKINESIS(Attribute.INT),
    /** Heals and quickens one's own body. */
    METABOLISM_CONTROL(Attribute.HLTH),
    /** Floats oneself or a small thing. */
    LEVITATION(Attribute.AGL),
    /** Senses and stirs feelings. */
    EMPATHY(Attribute.PER),
    /** Reads objects and auras. */
    PSYCHOMETRY(Attribute.INT),
    /** Sees a little way ahead. */
    PRECOGNITION(Attribute.PER),
    /** Shields and burns. */
    ENERGY_MANIPULATION(Attribute.INT),
    /** Guards one's own mind and stifles another's. */
    MIND_SHIELD(Attribute.PER);

    /** The highest rank for which the host game gives a modifier. */
    public static final int HIGHEST_RANK = 5;

    private final Attribute attribute;

    Talent(Attribute attribute) {
        this.attribute = attribute;
    }

    /** Returns what a rank adds to a roll, the host game's SRM for a Difficult skill; 0 for no rank. */
    public static int modifierOf(int rank) {
        return Math.max(0, 2 * rank - 1);
    }

    /** Returns the attribute that it is rolled with unless another is chosen. */
    public Attribute attribute() {
        return attribute;
    }

    Message word() {
        return Message.word(Names.of(this));
    }
}
