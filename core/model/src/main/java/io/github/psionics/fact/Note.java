package io.github.psionics.fact;

import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Viewer;
import io.vavr.control.Option;
import java.util.function.Supplier;

/** A sentence of a rule's own, or what is left of another fact for a player who may not know all of it. */
public record Note(Line.Topic topic, String who, Clause rule, Message message) implements Fact {
    @Override
    public Option<Fact> seenBy(Viewer viewer) {
        return wholeOrOutward(this, viewer, () -> message);
    }

    /** Returns a fact as it is for those who may know it, and its clause's outward form, if any, for those who only see. */
    static Option<Fact> wholeOrOutward(Fact fact, Viewer viewer, Supplier<Message> said) {
        if (viewer.mayKnow(fact.who(), fact.rule())) {
            return Option.some(fact);
        }
        return fact.rule()
                .secrecy()
                .seenAs()
                .filter(outward -> viewer.sees(fact.who()))
                .map(outward ->
                        new Note(fact.topic(), fact.who(), outward, said.get().retoldAs(outward)));
    }

    /** Returns the same for a fact whose clause has no argument but the creature. */
    static Option<Fact> wholeOrOutward(Fact fact, Viewer viewer) {
        return wholeOrOutward(fact, viewer, () -> fact.rule().with(fact.who()));
    }
}
