package io.github.psionics.json.answer;

import io.github.psionics.json.Answer;
import io.github.psionics.json.Json;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.json.scenario.Key;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** Exact odds and simulated counts as plain data. */
public final class ChanceData {
    private ChanceData() {}

    /** Returns the mean, if the values are numbers. */
    public static Option<BigFraction> mean(Distribution<Object> odds) {
        return Option.when(
                areNumbers(odds.values()), () -> odds.numeric(Long.class::cast).mean());
    }

    static void writeTo(Data data, Answer.Odds<?> answer) {
        Forecast forecast = answer.forecast();
        List<Distribution<Object>> each = forecast.distributions();
        data.with("odds", byMeasure(answer.measures(), each, ChanceData::chances))
                .withAny(
                        "means",
                        byMeasure(
                                answer.measures(),
                                each,
                                odds -> mean(odds).map(Json::fraction).getOrNull()));
        if (answer.scenario().plan().isUnbounded()) {
            forecast.meanRepeats().forEach(mean -> data.with("meanRepeats", Json.fraction(mean)));
        }
        if (forecast.endlessChance().signum() > 0) {
            data.with("neverEnds", Json.fraction(forecast.endlessChance()));
        }
    }

    static void writeTo(Data data, Answer.Simulated<?> answer) {
        List<Sample<Object>> samples = answer.samples();
        List<?> measures = answer.measures();
        data.with("counts", byMeasure(measures, samples, sample -> byValue(sample.counts(), sample.counts()::get)))
                .with("intervals", byMeasure(measures, samples, ChanceData::intervals))
                .withAny("means", byMeasure(measures, samples, ChanceData::estimatedMean))
                .with(Key.TRIALS, answer.trials())
                .with(Key.SEED, LargeNumbers.write(answer.seed()));
        if (!samples.isEmpty() && samples.get(0).endless() > 0) {
            data.with("neverEnds", samples.get(0).endless());
        }
    }

    static Map<String, Object> chances(Distribution<Object> odds) {
        Map<Object, BigFraction> chances = odds.chances();
        return byValue(chances, value -> Json.fraction(Objects.requireNonNull(chances.get(value))));
    }

    /** Leaves out a measure for which {@code write} gives null. */
    static <T> Map<String, Object> byMeasure(List<?> measures, List<T> answers, Function<T, @Nullable Object> write) {
        Data data = new Data();
        for (int index = 0; index < measures.size(); index++) {
            data.with(measures.get(index), write.apply(answers.get(index)));
        }
        data.map().values().removeIf(Objects::isNull);
        return data.map();
    }

    private static Map<String, Object> byValue(Map<Object, ?> rows, Function<Object, @Nullable Object> write) {
        Data data = new Data();
        for (Object value : rows.keySet()) {
            data.with(
                    value instanceof List<?> || value instanceof Map<?, ?> ? Json.compact(value) : value,
                    write.apply(value));
        }
        return data.map();
    }

    private static Map<String, Object> intervals(Sample<Object> sample) {
        return byValue(sample.counts(), value -> estimate(sample.chanceOf(value)));
    }

    private static @Nullable Object estimatedMean(Sample<Object> sample) {
        return areNumbers(sample.counts().keySet()) ? estimate(sample.mean(Long.class::cast)) : null;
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
