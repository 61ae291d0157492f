package io.github.psionics.dispute;

import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Ending;
import io.github.psionics.play.Fact;
import io.github.psionics.play.Fact.RulingRead;
import io.github.psionics.play.Progress;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.MessageArguments;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * What the dice that fell come to under one set of rulings.
 *
 * @param changes the rulings that were set over the table's own; none for the verdict
 * @param progress the play, which awaits dice if these rulings need more or other ones
 */
public record Reading<S extends Sheet<S>>(Rulings changes, Progress<S> progress) {
    private static final Citation CITED = Source.LIBRARY.heading("Disputes");
    private static final Clause SHORT = CITED.host("dispute.short", "more dice are needed. {0}");
    private static final Clause NO_STEP = CITED.host("dispute.no-step", "no step is played");
    private static final Clause THEN = CITED.host("dispute.then", ". Then {0}");
    private static final Clause SKIPPED = CITED.host("dispute.skipped", "after {0} steps, {1}");
    private static final Clause STEPS = CITED.host("dispute.steps", "{0}");
    private static final int MOST_STEPS_TOLD = 3;

    /** Returns in one line what the last few steps come to, or which dice are missing. */
    public Message summary() {
        if (progress instanceof Progress.Awaiting<S> awaiting) {
            return SHORT.with(awaiting.request().prompt());
        }
        List<Result<S>> results = progress.results();
        int skipped = Math.max(0, results.size() - MOST_STEPS_TOLD);
        List<Object> told = MessageArguments.joined(
                results.stream().skip(skipped).map(Result::summary).toList(), THEN);
        return results.isEmpty() ? NO_STEP.with() : skipped > 0 ? SKIPPED.with(skipped, told) : STEPS.with(told);
    }

    /** Returns the sheets and the last step's results, unless more dice are needed. */
    public Option<Ending<S>> ending() {
        return progress.fold(done -> Option.some(done.ending()), awaiting -> Option.none());
    }

    /** Returns the account of every step, as far as the dice go. */
    public Explanation explain() {
        List<Fact> facts = new ArrayList<>();
        progress.results().forEach(result -> facts.addAll(result.explain().facts()));
        if (progress instanceof Progress.Awaiting<S> awaiting) {
            facts.addAll(awaiting.soFar().facts());
        }
        return new Explanation(facts);
    }

    /** Returns the rulings that the rules read, in the order first read. */
    public List<Ruling<?>> consulted() {
        return explain().facts(RulingRead.class).stream()
                .<Ruling<?>>map(RulingRead::ruling)
                .distinct()
                .toList();
    }
}
