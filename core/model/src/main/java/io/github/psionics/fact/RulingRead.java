package io.github.psionics.fact;

import io.github.psionics.plain.Names;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;

/** A ruling that the rule consulted, with the value in force and what that value means. */
public record RulingRead(Ruling<?> ruling, Object value, Clause rule) implements Fact {
    private static final Clause RULED = Source.LIBRARY.heading("Explanations").host("ruling", "Ruling {0} is {1}: {2}");

    @Override
    public Line.Topic topic() {
        return Line.Topic.RULING;
    }

    @Override
    public String who() {
        return "";
    }

    @Override
    public Message message() {
        return RULED.with(ruling.id(), Names.of(value), rule.with());
    }
}
