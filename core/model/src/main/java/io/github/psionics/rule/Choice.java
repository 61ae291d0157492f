package io.github.psionics.rule;

import io.github.psionics.Named;
import io.github.psionics.ValueStyle;
import io.github.psionics.text.Clause;
import org.immutables.value.Value;

/** Something that a rule asks a player. */
@ValueStyle
@Value.Immutable(builder = false, copy = false)
public abstract sealed class Choice implements Named permits ImmutableChoice {
    Choice() {}

    /** Returns a choice that is no part of a reaction. */
    public static Choice of(String id, Clause prompt) {
        return ImmutableChoice.of(id, "", "", prompt);
    }

    /** Returns the offer of the {@link Power.Reaction} with this id. */
    public static Choice reaction(String id, Clause prompt) {
        return ImmutableChoice.of(id, id, id, prompt);
    }

    /** Returns its name, such as {@code rebuke} or {@code tier}. */
    @Override
    @Value.Parameter
    public abstract String id();

    /** Returns the reaction that it is part of, or empty. A step that lists that reaction answers yes. */
    @Value.Parameter
    public abstract String reaction();

    /** Returns the reaction that a yes takes, or empty. */
    @Value.Parameter
    public abstract String offered();

    /** Returns the question. */
    @Value.Parameter
    public abstract Clause prompt();

    /** Returns a later question of the same reaction. A step that lists the reaction says yes to this one too. */
    public Choice followUp(String followUp, Clause question) {
        return ImmutableChoice.of(followUp, reaction(), "", question);
    }

    /** Returns this choice as it is put in place of a reaction's own offer. */
    Choice offering(String taken) {
        return ImmutableChoice.of(id(), reaction(), taken, prompt());
    }
}
