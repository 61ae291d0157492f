package io.github.psionics.text;

import io.github.psionics.plain.Names;
import io.github.psionics.play.Fact;

/** One step of an explanation: a fact, with its words and its citation. */
public record Line(Fact fact) {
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

    public Topic topic() {
        return fact.topic();
    }

    /** Returns the creature whose dice or numbers it shows; empty if it is about the whole table. */
    public String who() {
        return fact.who();
    }

    public Message message() {
        return fact.message();
    }

    /** Returns where its rule comes from. */
    public Origin origin() {
        return fact.rule().origin();
    }

    /** Returns where its rule stands. */
    public Citation citation() {
        return fact.rule().citation();
    }

    /** Returns the English sentence. */
    public String text() {
        return message().toString();
    }

    /** Returns the English sentence with its origin and citation. */
    @Override
    public String toString() {
        return text() + " [" + Names.of(origin()) + ": " + citation() + "]";
    }
}
