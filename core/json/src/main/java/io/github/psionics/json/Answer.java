package io.github.psionics.json;

import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.dispute.Point;
import io.github.psionics.dispute.Stakes;
import io.github.psionics.dispute.Support;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.NamedCondition;
import io.github.psionics.odds.NamedMeasure;
import io.github.psionics.odds.Sample;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Prospect;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Wording;
import io.vavr.control.Option;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a scenario came to. Each case holds the library's own objects, for a host to render, and {@link #toData} gives
 * what {@code batch} writes.
 *
 * @param <S> the system's sheet
 */
public sealed interface Answer<S extends Sheet<S>> {
    /** Returns the scenario that was answered. */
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

    /**
     * Play that is over.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param results the steps, in order
     * @param values what {@code of} names, as plain data
     * @param seed the seed, if the dice came from the start of one
     * @param next the game afterwards
     */
    record Played<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<Result<S>> results,
            Map<String, Object> values,
            Option<Long> seed,
            SavedGame<S> next)
            implements Answer<S> {}

    /**
     * Play that awaits dice or a choice.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param results the steps that were finished
     * @param request what is awaited, and from whom
     * @param soFar the explanation of the unfinished step
     * @param seed the seed, if the dice came from the start of one
     * @param next the game, paused
     */
    record Pending<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<Result<S>> results,
            Request request,
            Explanation soFar,
            Option<Long> seed,
            SavedGame<S> next)
            implements Answer<S> {}

    /**
     * Play as one side may see it. Its data is safe to send to that side; its scenario is not.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param views the steps that were finished
     * @param awaited whom play waits for, if it is not over
     * @param request what is awaited, if it is from this side
     */
    record Viewed<S extends Sheet<S>>(
            Scenario<S> scenario, List<PlayerView> views, Option<String> awaited, Option<Request> request)
            implements Answer<S> {}

    /**
     * Exact odds.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param measures what was measured
     * @param forecast a distribution for each measure, in order
     */
    record Odds<S extends Sheet<S>>(Scenario<S> scenario, List<NamedMeasure<S>> measures, Forecast forecast)
            implements Answer<S> {}

    /**
     * Counts from many plays.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param measures what was measured
     * @param samples one for each measure, in order
     * @param trials how many plays
     * @param seed what fixed the dice
     */
    record Simulated<S extends Sheet<S>>(
            Scenario<S> scenario, List<NamedMeasure<S>> measures, List<Sample<Object>> samples, long trials, long seed)
            implements Answer<S> {}

    /**
     * The dice that fell, under each reading.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param measures what to report of each reading
     * @param dispute the dispute, which has the verdict
     * @param points the rulings that mattered
     * @param stakes how far a reading moves the odds of each measure
     * @param claim the conditions that were claimed to hold together
     * @param support which readings bear the claim out, if one was made
     */
    record Disputed<S extends Sheet<S>>(
            Scenario<S> scenario,
            List<NamedMeasure<S>> measures,
            Dispute<S> dispute,
            List<Point<S>> points,
            Stakes<S> stakes,
            List<NamedCondition<S>> claim,
            Option<Support<S>> support)
            implements Answer<S> {}

    /**
     * What a creature can do now.
     *
     * @param <S> the system's sheet
     * @param scenario what was asked
     * @param actor the creature
     * @param options each of the system's own actions
     */
    record Options<S extends Sheet<S>>(Scenario<S> scenario, String actor, List<Prospect<S>> options)
            implements Answer<S> {}
}
