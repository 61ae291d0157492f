package io.github.psionics.fact;

import io.github.psionics.play.Cost;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;

/** Something that was paid, and the rule that asked for it. */
public record CostPaid(Cost cost, Clause rule) implements Fact {
    private static final Clause PAYS = Source.LIBRARY.heading("Explanations").host("cost", "{0} pays {1} {2}.");

    @Override
    public Line.Topic topic() {
        return Line.Topic.COST;
    }

    @Override
    public String who() {
        return cost.who();
    }

    @Override
    public Message message() {
        return PAYS.with(cost.who(), cost.amount(), Message.word(cost.resource()));
    }
}
