package io.github.psionics.fact;

import io.github.psionics.rule.Choice;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;

/** A player's answer, with the question as it was put. */
public record ChoiceMade(String who, Choice choice, Message question, String answer) implements Fact {
    private static final Clause CHOSE = Source.LIBRARY.heading("Explanations").host("choice", "{0} Answer: {1}.");

    /** Tells whether this took up the offer of a reaction. */
    public boolean takesReaction() {
        return !choice.offered().isEmpty() && answer.equals("yes");
    }

    @Override
    public Line.Topic topic() {
        return Line.Topic.CHOICE;
    }

    @Override
    public Clause rule() {
        return choice.prompt();
    }

    @Override
    public Message message() {
        return CHOSE.with(question, Message.word(answer));
    }
}
