package io.github.psionics.text;

import io.github.psionics.field.Names;

/**
 * One step of an explanation.
 *
 * @param topic what sort of step it is
 * @param who the creature whose dice or numbers it shows; empty if it is about the whole table
 * @param message what it says
 * @param origin where its rule comes from
 * @param citation where its rule stands
 */
public record Line(Topic topic, String who, Message message, Origin origin, Citation citation) {
    /** The sorts of step. */
    public enum Topic {
        /** The dice of a check, or of its opponent. */
        CHECK,
        /** Other dice, such as damage. */
        ROLL,
        /** Whether a check passed. */
        VERDICT,
        /** A player's answer. */
        CHOICE,
        /** A ruling that was consulted. */
        RULING,
        /** A resource that was paid. */
        COST,
        /** An effect that began or ended. */
        EFFECT,
        /** Any other consequence. */
        NOTE,
        /** Why the action is not allowed. */
        REFUSAL
    }

    /** Returns the English sentence. */
    public String text() {
        return message.toString();
    }

    /** Returns the English sentence with its origin and citation. */
    @Override
    public String toString() {
        return text() + " [" + Names.of(origin) + ": " + citation + "]";
    }
}
