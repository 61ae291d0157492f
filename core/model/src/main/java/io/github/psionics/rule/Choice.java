package io.github.psionics.rule;

import io.github.psionics.Named;
import io.github.psionics.text.Clause;

/**
 * Something that a rule asks a player.
 *
 * @param id its name, such as {@code rebuke} or {@code tier}
 * @param reaction the reaction that it is part of, or empty. A step that lists that reaction answers yes.
 * @param offered the reaction that a yes takes, or empty
 * @param prompt the question
 */
public record Choice(String id, String reaction, String offered, Clause prompt) implements Named {
    /** Returns a choice that is no part of a reaction. */
    public static Choice of(String id, Clause prompt) {
        return new Choice(id, "", "", prompt);
    }

    /** Returns the offer of the {@link Power.Reaction} with this id. */
    public static Choice reaction(String id, Clause prompt) {
        return new Choice(id, id, id, prompt);
    }

    /** Returns a later question of the same reaction. A step that lists the reaction says yes to this one too. */
    public Choice followUp(String followUp, Clause question) {
        return new Choice(followUp, reaction, "", question);
    }

    /** Returns this choice as it is put in place of a reaction's own offer. */
    Choice offering(String taken) {
        return new Choice(id, reaction, taken, prompt);
    }
}
