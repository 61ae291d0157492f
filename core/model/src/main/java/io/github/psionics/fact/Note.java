package io.github.psionics.fact;

import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;

/** A sentence of a rule's own, or what is left of another fact for a player who may not know all of it. */
public record Note(Line.Topic topic, String who, Clause rule, Message message) implements Fact {}
