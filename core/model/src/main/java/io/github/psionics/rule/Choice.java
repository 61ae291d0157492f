package io.github.psionics.rule;

import io.github.psionics.field.Named;
import io.github.psionics.text.Clause;

/**
 * Something that a rule asks a player.
 *
 * @param id its name, such as {@code rebuke} or {@code tier}
 * @param reaction the reaction whose listing in a step answers it with yes; empty if there is none
 * @param prompt the question
 */
public record Choice(String id, String reaction, Clause prompt) implements Named {
    /** Returns a choice that is no part of a reaction. */
    public static Choice of(String id, Clause prompt) {
        return new Choice(id, "", prompt);
    }

    /** Returns the offer of the {@link Power.Reaction} with this id. */
    public static Choice reaction(String id, Clause prompt) {
        return new Choice(id, id, prompt);
    }

    /** Returns a further advantage of this reaction, which a step that lists the reaction also presses. */
    public Choice followUp(String followUp, Clause question) {
        return new Choice(followUp, reaction, question);
    }
}
