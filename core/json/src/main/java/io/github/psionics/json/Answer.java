package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.dispute.OddsShifts;
import io.github.psionics.dispute.RulingAtIssue;
import io.github.psionics.fight.Fight.Advice;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.answer.AnswerData;
import io.github.psionics.json.answer.Answers;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Estimates;
import io.github.psionics.odds.Forecast;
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

    /** Play that is over. */
    sealed interface Played<S extends Sheet<S>> extends Advanced<S> permits Answers.Played {
        /** Returns the values that {@code of} names, as plain data. */
        Map<String, Object> values();
    }

    /** Play that awaits dice or a choice. */
    sealed interface Pending<S extends Sheet<S>> extends Advanced<S> permits Answers.Pending {
        /** Returns the action that is unfinished. */
        Action<S> action();

        Request request();

        Explanation soFar();
    }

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

        /** Returns how a fight came out, if this play ended one. Everyone knows that. */
        public Option<String> winner() {
            return Option.ofOptional(whole.results().stream()
                    .flatMap(result ->
                            result.fight().flatMap(FightProgress::winner).toJavaStream())
                    .reduce((earlier, later) -> later));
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

    /** The chances of each measure's values, however they were found. */
    sealed interface Predicted<S extends Sheet<S>> extends Answer<S> {
        List<NamedMeasure<S>> measures();

        /** Returns the chances for each measure, in order. */
        List<Chances<Object>> chances();
    }

    /** Exact odds: the forecast has a distribution for each measure, in order. */
    record Odds<S extends Sheet<S>>(Scenario<S> scenario, List<NamedMeasure<S>> measures, Forecast forecast)
            implements Predicted<S> {
        @Override
        public List<Chances<Object>> chances() {
            return forecast.distributions().stream().map(Chances::exact).toList();
        }
    }

    /** Counts from many plays. */
    sealed interface Simulated<S extends Sheet<S>> extends Predicted<S> permits Answers.Simulated {
        long trials();

        long seed();
    }

    /** The dice that fell, under each value of the rulings that matter. */
    sealed interface Disputed<S extends Sheet<S>> extends Answer<S> permits Answers.Disputed {
        List<NamedMeasure<S>> measures();

        Dispute<S> dispute();

        /** Returns the rulings that mattered. */
        List<RulingAtIssue<S>> points();

        /** Returns how far other rulings move the odds of each measure. */
        OddsShifts<S> stakes();

        /** Returns under which rulings the dice bear the claim out, if one was made. */
        Option<ClaimSupport<S>> support();

        /** Returns a few lines for a chat: the verdict, the answer to any claim, and what other rulings would give. */
        default List<Message> brief() {
            List<Message> lines = new ArrayList<>(dispute().brief());
            if (!scenario().of().isEmpty()) {
                lines.subList(1, lines.size()).clear();
                points().forEach(point -> lines.addAll(point.alternatives()));
            }
            support()
                    .forEach(found -> lines.add(
                            1, found.answer(String.join(" and ", scenario().claim()))));
            return List.copyOf(lines);
        }
    }

    /** Odds that are exact, or else sampled. */
    sealed interface Estimated<S extends Sheet<S>> extends Predicted<S> permits Answers.Estimated {
        Estimates estimates();

        @Override
        default List<Chances<Object>> chances() {
            return estimates().chances();
        }

        /** Returns how far a sampled chance was allowed to be from its estimate. */
        double within();

        long seed();
    }

    /** What a creature could do now in a fight. */
    sealed interface Advised<S extends Sheet<S>> extends Answer<S> permits Answers.Advised {
        String actor();

        /** Returns its actions, the best first. */
        List<Advice<S>> advice();

        long seed();
    }

    /** What a creature can do now, and why not the rest. */
    record Options<S extends Sheet<S>>(Scenario<S> scenario, String actor, List<Prospect<S>> options)
            implements Answer<S> {}
}
