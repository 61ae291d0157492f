package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.dispute.OddsShifts;
import io.github.psionics.dispute.RulingAtIssue;
import io.github.psionics.fight.Fight.Advice;
import io.github.psionics.json.answer.AnswerData;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Estimates;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Prospect;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Message;
import io.github.psionics.text.Wording;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a scenario came to. Each case holds the library's own objects, for a host to render, and {@link #toData} gives
 * what {@code batch} writes.
 */
public sealed interface Answer<S extends Sheet<S>> {

    Scenario<S> scenario();

    /** Returns the answer as plain data, with English text. */
    default Map<String, Object> toData() {
        return toData(Wording.english());
    }

    /** Returns the answer as plain data, with text in a host's own wording. */
    default Map<String, Object> toData(Wording wording) {
        return AnswerData.write(this, wording);
    }

    /** Returns each measure's value as plain data, under its name as it was written. */
    static <S extends Sheet<S>> Map<String, Object> valuesOf(List<NamedMeasure<S>> measures, Ending<S> ending) {
        Map<String, Object> values = new LinkedHashMap<>();
        measures.forEach(measure -> values.put(measure.toString(), measure.read(ending)));
        return Collections.unmodifiableMap(values);
    }

    /** Play as the GM sees it, whether it is over or waits. */
    sealed interface Advanced<S extends Sheet<S>> extends Answer<S> {
        /** Returns the steps that were finished, in order. */
        List<Result<S>> results();

        /** Returns the seed, if the dice came from the start of one. */
        Option<Long> seed();

        /** Returns the game afterwards. */
        SavedGame<S> next();
    }

    /** Play that is over, with the values that {@code of} names as plain data. */
    record Played<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<Result<S>> results,
            Map<String, Object> values,
            Option<Long> seed,
            SavedGame<S> next)
            implements Advanced<S> {}

    /** Play that awaits dice or a choice, with the unfinished action and its explanation so far. */
    record Pending<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<Result<S>> results,
            Action<S> action,
            Request request,
            Explanation soFar,
            Option<Long> seed,
            SavedGame<S> next)
            implements Advanced<S> {}

    /**
     * Play as one side may see it. Its data and its views are safe to send to that side.
     *
     * @param whole the GM's answer, with the game to save, which is not safe to send
     * @param views the finished steps of which this side knows anything
     * @param unfinished the step that waits, if there is one and this side knows of it
     */
    record Viewed<S extends Sheet<S>>(Advanced<S> whole, List<PlayerView> views, Option<PlayerView> unfinished)
            implements Answer<S> {
        @Override
        public Scenario<S> scenario() {
            return whole.scenario();
        }

        /** Returns for whom play waits, if this side may know. */
        public Option<String> awaited() {
            return unfinished.flatMap(PlayerView::awaited);
        }

        /** Returns what is awaited, if it is from this side. */
        public Option<Request> request() {
            return unfinished.flatMap(PlayerView::request);
        }
    }

    /** Exact odds: the forecast has a distribution for each measure, in order. */
    record Odds<S extends Sheet<S>>(Scenario<S> scenario, List<NamedMeasure<S>> measures, Forecast forecast)
            implements Answer<S> {}

    /** Counts from many plays: a sample for each measure, in order. */
    record Simulated<S extends Sheet<S>>(
            Scenario<S> scenario, List<NamedMeasure<S>> measures, List<Sample<Object>> samples, long trials, long seed)
            implements Answer<S> {}

    /**
     * The dice that fell, under each reading.
     *
     *
     * @param points the rulings that mattered
     * @param stakes how far a reading moves the odds of each measure
     * @param claim the conditions that were claimed to hold together
     * @param support which readings bear the claim out, if one was made
     */
    record Disputed<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<NamedMeasure<S>> measures,
            Dispute<S> dispute,
            List<RulingAtIssue<S>> points,
            OddsShifts<S> stakes,
            List<NamedCondition<S>> claim,
            Option<ClaimSupport<S>> support)
            implements Answer<S> {
        /** Returns a few lines for a chat: the verdict, the answer to any claim, and what each other reading would give. */
        public List<Message> brief() {
            List<Message> lines = new ArrayList<>(dispute.brief());
            if (!scenario.of().isEmpty()) {
                lines.subList(1, lines.size()).clear();
                points.forEach(point -> lines.addAll(point.alternatives()));
            }
            support.forEach(found -> lines.add(1, found.answer(String.join(" and ", scenario.claim()))));
            return List.copyOf(lines);
        }
    }

    /** Odds that are exact, or sampled with this seed until each chance is {@code within} this of its estimate. */
    record Estimated<S extends Sheet<S>>(
            Scenario<S> scenario, List<NamedMeasure<S>> measures, Estimates estimates, double within, long seed)
            implements Answer<S> {}

    /** What a creature could do now in a fight, the best first. */
    record Advised<S extends Sheet<S>>(Scenario<S> scenario, String actor, List<Advice<S>> advice, long seed)
            implements Answer<S> {}

    /** What a creature can do now, and why not the rest. */
    record Options<S extends Sheet<S>>(Scenario<S> scenario, String actor, List<Prospect<S>> options)
            implements Answer<S> {}
}
