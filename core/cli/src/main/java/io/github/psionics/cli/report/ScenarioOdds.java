package io.github.psionics.cli.report;

import io.github.psionics.Named;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.answer.ChanceData;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Estimates;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * An exact or a sampled answer in the one shape that the reports print.
 *
 * @param trials absent if it is exact
 * @param endless the chance that play never ends
 * @param cutShort whether the budget ran out before the chances were as close as was asked
 */
record ScenarioOdds(
        List<Measured> measures,
        Option<Long> trials,
        Option<Statistic> meanPasses,
        Option<Statistic> meanSeconds,
        Statistic endless,
        boolean cutShort) {
    static final String CUT_SHORT =
            " The work budget ran out before the chances were as close as was asked; --budget raises it.";

    /** The chances of one measure's values, and the mean if they are numbers. */
    record Measured(String name, Map<Object, Statistic> chances, Option<Statistic> mean, Chances<Object> found) {
        static Measured of(String name, Chances<Object> found, Collection<String> sides) {
            Map<Object, Statistic> chances = new LinkedHashMap<>();
            if (Named.same(name, "winner")) {
                // The sides come first, and one that never wins is kept.
                sides.forEach(side -> chances.put(side, Statistic.chance(found, side)));
            }
            if (found instanceof Chances.Exact<Object> exact) {
                exact.distribution().chances().forEach((value, chance) -> chances.put(value, Statistic.chance(chance)));
                return new Measured(
                        name, chances, ChanceData.mean(exact.distribution()).map(Statistic::mean), found);
            }
            found.values().forEach(value -> chances.put(value, Statistic.chance(found, value)));
            Option<Sample.Estimate> mean =
                    Option.when(ChanceData.areNumbers(found.values()), () -> found.mean(Long.class::cast));
            return new Measured(name, chances, mean.map(Statistic::sampledMean), found);
        }

        Statistic chanceOf(Object value) {
            return chances.containsKey(value) ? chances.get(value) : Statistic.chance(found, value);
        }

        BigFraction total() {
            return chances.values().stream().map(Statistic::value).reduce(BigFraction.ZERO, BigFraction::add);
        }
    }

    static ScenarioOdds of(Answer.Predicted<?> answer) {
        Scenario<?> scenario = answer.scenario();
        Set<String> sides =
                scenario.game().fight().map(fight -> fight.sides().keySet()).getOrElse(Set.of());
        List<Measured> measures = new ArrayList<>();
        for (Chances<Object> found : answer.chances()) {
            measures.add(Measured.of(answer.measures().get(measures.size()).toString(), found, sides));
        }
        Measured first = measures.get(0);
        Option<Sample<Object>> sample =
                first.found instanceof Sample<Object> sampled ? Option.some(sampled) : Option.none();
        Option<Statistic> passes =
                meanPasses(answer).filter(mean -> !scenario.until().isEmpty() && sides.isEmpty());
        return new ScenarioOdds(
                measures,
                sample.map(Sample::trials),
                passes,
                passes.flatMap(mean -> scenario.secondsPerPass().map(seconds -> mean.times(BigFraction.of(seconds)))),
                new Statistic(BigFraction.ONE.subtract(first.total()), sample.map(Sample::endlessChance), true),
                answer instanceof Answer.Estimated<?> estimated
                        && !estimated.estimates().closeEnough());
    }

    private static Option<Statistic> meanPasses(Answer<?> answer) {
        if (answer instanceof Answer.Estimated<?> estimated) {
            Estimates found = estimated.estimates();
            return found.isExact()
                    ? found.exact().flatMap(Forecast::meanRepeats).map(Statistic::mean)
                    : found.meanRepeats().map(Statistic::sampledMean);
        }
        return answer instanceof Answer.Odds<?> exact
                ? exact.forecast().meanRepeats().map(Statistic::mean)
                : Option.none();
    }

    boolean mayNeverEnd() {
        return endless.value().signum() > 0;
    }
}
