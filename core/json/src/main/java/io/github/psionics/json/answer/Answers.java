package io.github.psionics.json.answer;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.dispute.OddsShifts;
import io.github.psionics.dispute.RulingAtIssue;
import io.github.psionics.fight.Fight.Advice;
import io.github.psionics.json.Answer;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Estimates;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/** What holds the wide cases of {@link Answer}. They are not exported, so each may gain a component. */
public final class Answers {
    private Answers() {}

    public record Played<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<Result<S>> results,
            Map<String, Object> values,
            Option<Long> seed,
            SavedGame<S> next)
            implements Answer.Played<S> {}

    public record Pending<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<Result<S>> results,
            Action<S> action,
            Request request,
            Explanation soFar,
            Option<Long> seed,
            SavedGame<S> next)
            implements Answer.Pending<S> {}

    public record Simulated<S extends Sheet<S>>(
            Scenario<S> scenario, List<NamedMeasure<S>> measures, List<Chances<Object>> chances, long trials, long seed)
            implements Answer.Simulated<S> {}

    public record Disputed<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<NamedMeasure<S>> measures,
            Dispute<S> dispute,
            List<RulingAtIssue<S>> points,
            OddsShifts<S> stakes,
            Option<ClaimSupport<S>> support)
            implements Answer.Disputed<S> {}

    public record Estimated<S extends Sheet<S>>(
            Scenario<S> scenario, List<NamedMeasure<S>> measures, Estimates estimates, double within, long seed)
            implements Answer.Estimated<S> {}

    public record Advised<S extends Sheet<S>>(Scenario<S> scenario, String actor, List<Advice<S>> advice, long seed)
            implements Answer.Advised<S> {}
}
