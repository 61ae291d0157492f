package io.github.psionics.engine.table;

import io.github.psionics.play.Borne;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Fact;
import io.github.psionics.play.Fact.CostPaid;
import io.github.psionics.play.Fact.RulingRead;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Explanation;
import java.util.ArrayList;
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

    /** Returns the effects that began, or else those that ended. */
    List<Borne> effects(boolean began) {
        List<Borne> borne = new ArrayList<>();
        for (Fact fact : explanation.facts()) {
            if (fact instanceof Fact.EffectChanged change && change.began() == began) {
                borne.add(new Borne(change.who(), change.effect()));
            }
        }
        return List.copyOf(borne);
    }
}
