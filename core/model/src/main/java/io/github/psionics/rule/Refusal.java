package io.github.psionics.rule;

import io.github.psionics.Outcome;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;

/**
 * Why the rules do not allow an action. Nothing was spent.
 *
 * @param who the creature that is the cause, or empty
 * @param clause the rule that forbids it
 * @param message the reason, with its data as arguments
 */
public record Refusal(String who, Clause clause, Message message) implements Verdict {
    /** Returns the stable code, such as {@code saga.suite.spent}. */
    public String code() {
        return clause.key();
    }

    @Override
    public Outcome outcome() {
        return Outcome.REFUSED;
    }

    @Override
    public String toString() {
        return message.toString();
    }
}
