package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import io.github.psionics.fact.RulingRead;
import io.github.psionics.odds.Ending;
import io.github.psionics.play.Progress;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * What the dice that fell come to under one set of rulings.
 *
 * @param <S> the system's sheet
 * @param changes the switches that were set over the table's own; none for the verdict
 * @param progress the play, which awaits dice if this reading needs more or other ones
 */
public record Reading<S extends Sheet<S>>(Rulings changes, Progress<S> progress) {
    /** Returns what measures read, unless the reading is short of dice. */
    public Option<Ending<S>> ending() {
        return progress.fold(done -> Option.some(done.ending()), awaiting -> Option.none());
    }

    /** Returns the account of every step, as far as the dice go. */
    public Explanation explain() {
        List<Line> lines = new ArrayList<>();
        progress.results().forEach(result -> lines.addAll(result.explain().lines()));
        if (progress instanceof Progress.Awaiting<S> awaiting) {
            lines.addAll(awaiting.soFar().lines());
        }
        return new Explanation(lines);
    }

    /** Returns the rulings that the rules read, in the order first read. */
    public List<Ruling<?>> consulted() {
        return explain().facts(RulingRead.class).stream()
                .<Ruling<?>>map(RulingRead::ruling)
                .distinct()
                .toList();
    }
}
