package io.github.psionics.hyperlite;

import io.github.psionics.text.Message;

/** The physical abilities, which damage lowers. */
public enum Ability {
    STR,
    AGI,
    /** Endurance, which also fuels every power. */
    END;

    @SuppressWarnings("ImmutableEnumChecker") // A message is immutable.
    private final Message word = Message.word(name());

    /** Returns its name for an explanation. */
    public Message word() {
        return word;
    }
}
