package io.github.psionics.json;

import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;

/** Exact odds and simulated counts as plain data. */
final class ChanceData {
    private ChanceData() {}

    static void writeTo(Data data, Answer.Odds<?> answer) {
        Forecast forecast = answer.forecast();
        Data means = new Data();
        for (int index = 0; index < answer.measures().size(); index++) {
            Distribution<Object> odds = forecast.distributions().get(index);
            if (areNumbers(odds.values())) {
                BigFraction mean = odds.numeric(Long.class::cast).mean();
                means.with(answer.measures().get(index), Json.fraction(mean));
            }
        }
        data.with("odds", byMeasure(answer.measures(), forecast.distributions(), ChanceData::chances))
                .withAny("means", means.map());
        if (answer.scenario().plan().isUnbounded()) {
            forecast.meanRepeats().forEach(mean -> data.with("meanRepeats", Json.fraction(mean)));
        }
        if (forecast.endlessChance().signum() > 0) {
            data.with("neverEnds", Json.fraction(forecast.endlessChance()));
        }
    }

    static void writeTo(Data data, Answer.Simulated<?> answer) {
        List<Sample<Object>> samples = answer.samples();
        Data means = new Data();
        for (int index = 0; index < samples.size(); index++) {
            if (areNumbers(samples.get(index).counts().keySet())) {
                means.with(
                        answer.measures().get(index),
                        estimate(samples.get(index).mean(Long.class::cast)));
            }
        }
        data.with(
                        "counts",
                        byMeasure(
                                answer.measures(),
                                samples,
                                sample -> byValue(sample.counts(), (value, count) -> count)))
                .with(
                        "intervals",
                        byMeasure(
                                answer.measures(),
                                samples,
                                sample -> byValue(sample.counts(), (value, count) -> estimate(sample.chanceOf(value)))))
                .withAny("means", means.map())
                .with(Key.TRIALS, answer.trials())
                .with(Key.SEED, answer.seed());
        if (!samples.isEmpty() && samples.get(0).endless() > 0) {
            data.with("neverEnds", samples.get(0).endless());
        }
    }

    static Map<String, Object> chances(Distribution<Object> odds) {
        return byValue(odds.chances(), (value, chance) -> Json.fraction(chance));
    }

    static <T> Map<String, Object> byMeasure(List<?> measures, List<T> answers, Function<T, Object> write) {
        Data data = new Data();
        for (int index = 0; index < measures.size(); index++) {
            data.with(measures.get(index), write.apply(answers.get(index)));
        }
        return data.map();
    }

    private static <T> Map<String, Object> byValue(Map<Object, T> rows, BiFunction<Object, T, Object> write) {
        Data data = new Data();
        rows.forEach((value, row) -> data.with(
                value instanceof List<?> || value instanceof Map<?, ?> ? Json.compact(value) : value,
                write.apply(value, row)));
        return data.map();
    }

    private static boolean areNumbers(Collection<Object> values) {
        return !values.isEmpty() && values.stream().allMatch(Long.class::isInstance);
    }

    private static Map<String, Object> estimate(Sample.Estimate estimate) {
        return Data.of("estimate", estimate.value())
                .with("low", estimate.low())
                .with("high", estimate.high())
                .map();
    }
}
