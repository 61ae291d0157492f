package io.github.psionics.cli.report;

import io.github.psionics.json.Answer;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Estimates;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * An exact or a sampled answer in the one shape that the reports print.
 *
 * @param trials absent if it is exact
 * @param endless the chance that play never ends
 * @param cutShort whether the budget ran out before the chances were as close as was asked
 */
public record ScenarioOdds(
        List<MeasureOdds> measures,
        Option<Long> trials,
        Option<Figure> meanPasses,
        Option<Long> secondsPerPass,
        Figure endless,
        boolean cutShort) {
    static final String CUT_SHORT =
            "The work budget ran out before the chances were as close as was asked; --budget raises it.";

    public static ScenarioOdds of(Answer<?> answer) {
        if (answer instanceof Answer.Odds<?> exact) {
            Forecast forecast = exact.forecast();
            return of(
                    answer,
                    exact.measures(),
                    Data.each(forecast.distributions(), Chances::exact),
                    forecast.meanRepeats().map(Figure::exact),
                    false);
        } else if (answer instanceof Answer.Estimated<?> estimated) {
            Estimates found = estimated.estimates();
            return of(
                    answer,
                    estimated.measures(),
                    found.chances(),
                    found.meanRepeats().map(Figure::sampled),
                    !found.closeEnough());
        }
        Answer.Simulated<?> simulated = (Answer.Simulated<?>) answer;
        return of(answer, simulated.measures(), simulated.chances(), Option.none(), false);
    }

    private static ScenarioOdds of(
            Answer<?> answer,
            List<? extends NamedMeasure<?>> names,
            List<Chances<Object>> chances,
            Option<Figure> passes,
            boolean cutShort) {
        Scenario<?> scenario = answer.scenario();
        List<String> sides = scenario.game()
                .fight()
                .map(fight -> List.copyOf(fight.sides().keySet()))
                .getOrElse(List.of());
        List<MeasureOdds> measures = IntStream.range(0, names.size())
                .mapToObj(index ->
                        MeasureOdds.of(names.get(index), chances.get(index)).leadingWith(sides))
                .toList();
        Option<Sample<Object>> sample = measures.get(0).sample();
        BigFraction endless =
                measures.get(0).chances().values().stream().reduce(BigFraction.ONE, BigFraction::subtract);
        return new ScenarioOdds(
                measures,
                sample.map(Sample::trials),
                passes.filter(mean -> countsPasses(scenario)),
                scenario.secondsPerPass(),
                new Figure(endless, sample.map(Sample::endlessChance)),
                cutShort);
    }

    public static boolean countsPasses(Scenario<?> scenario) {
        return !scenario.until().isEmpty() && scenario.game().fight().isEmpty();
    }

    boolean mayNeverEnd() {
        return endless.value().signum() > 0;
    }

    Option<Figure> meanSeconds() {
        return meanPasses.flatMap(passes -> secondsPerPass.map(seconds -> passes.times(BigFraction.of(seconds))));
    }
}
