package io.github.psionics.cli.report;

import io.github.psionics.json.Answer;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** An exact or a simulated answer in the one shape that the reports print; {@code endless} is the chance of no end. */
public record ScenarioOdds(
        List<MeasureOdds> measures, Option<Long> trials, Option<BigFraction> meanPasses, BigFraction endless) {
    public static ScenarioOdds of(Answer<?> answer) {
        List<MeasureOdds> measures = new ArrayList<>();
        if (answer instanceof Answer.Odds<?> exact) {
            Forecast forecast = exact.forecast();
            forecast.distributions()
                    .forEach(odds ->
                            measures.add(MeasureOdds.exact(exact.measures().get(measures.size()), odds)));
            return new ScenarioOdds(
                    measures,
                    Option.none(),
                    forecast.meanRepeats()
                            .filter(mean -> !answer.scenario().until().isEmpty()
                                    && answer.scenario().game().fight().isEmpty()),
                    forecast.endlessChance());
        }
        Answer.Simulated<?> simulated = (Answer.Simulated<?>) answer;
        List<Sample<Object>> samples = simulated.samples();
        samples.forEach(
                sample -> measures.add(MeasureOdds.counted(simulated.measures().get(measures.size()), sample)));
        return new ScenarioOdds(
                measures,
                Option.some(simulated.trials()),
                Option.none(),
                BigFraction.of(samples.get(0).endless(), simulated.trials()));
    }
}
