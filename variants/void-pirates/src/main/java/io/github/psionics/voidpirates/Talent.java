package io.github.psionics.voidpirates;

import io.github.psionics.Named;
import io.github.psionics.text.Message;
import java.util.Locale;

/** The ten talents, in the order of the d10 that picks them. */
public enum Talent implements Named {
    TELEPATHY(Attribute.PER),
    CLAIRSENTIENCE(Attribute.PER),
    TELEKINESIS(Attribute.INT),
    METABOLISM_CONTROL(Attribute.HLTH),
    LEVITATION(Attribute.AGL),
    EMPATHY(Attribute.PER),
    PSYCHOMETRY(Attribute.INT),
    PRECOGNITION(Attribute.PER),
    ENERGY_MANIPULATION(Attribute.INT),
    MIND_SHIELD(Attribute.PER);

    /** The highest rank for which the host game gives a modifier. */
    public static final int HIGHEST_RANK = 5;

    private final Attribute attribute;
    // Interned as a constant would be, which lets a sheet find the rank without comparing letters.
    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-').intern();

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

    @Override
    public String id() {
        return id;
    }

    Message word() {
        return Message.word(id);
    }
}
