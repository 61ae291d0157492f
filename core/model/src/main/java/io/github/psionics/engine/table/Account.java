package io.github.psionics.engine.table;

import io.github.psionics.fact.CostPaid;
import io.github.psionics.fact.RulingRead;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Explanation;
import java.util.List;

/** All that is known of one run beyond its outcome. */
record Account(Explanation explanation, List<Tape.Entry> entries) {
    Tape tape() {
        return new Tape(entries);
    }

    List<Ruling<?>> consulted() {
        return explanation.facts(RulingRead.class).stream()
                .<Ruling<?>>map(RulingRead::ruling)
                .toList();
    }

    List<Cost> costs() {
        return explanation.facts(CostPaid.class).stream().map(CostPaid::cost).toList();
    }
}
