package io.github.psionics.engine.table;

import io.github.psionics.play.Borne;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Explanation;
import java.util.List;

/** All that is known of one run beyond its outcome. */
record Account(
        Explanation explanation,
        Tape tape,
        List<Ruling<?>> consulted,
        List<Cost> costs,
        List<Borne> started,
        List<Borne> expired) {}
