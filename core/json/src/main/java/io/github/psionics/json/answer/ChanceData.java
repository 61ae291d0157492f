package io.github.psionics.json.answer;

import io.github.psionics.Rulebook;
import io.github.psionics.fight.Fight.Advice;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Json;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Estimates;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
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
                .withAny("means", byMeasure(answer.measures(), each, ChanceData::exactMean));
        repeats(
                data,
                answer.scenario(),
                forecast.meanRepeats(),
                (mean, factor) -> Json.fraction(mean.multiply(factor)));
        if (forecast.endlessChance().signum() > 0) {
            data.with("neverEnds", Json.fraction(forecast.endlessChance()));
        }
    }

    static void writeTo(Data data, Answer.Simulated<?> answer) {
        writeTo(data, answer, answer.trials(), answer.seed());
    }

    static void writeTo(Data data, Answer.Estimated<?> answer) {
        Estimates found = answer.estimates();
        data.with("method", method(found.isExact()));
        writeTo(data, answer, found.trials(), answer.seed());
        data.with(Key.WITHIN, answer.within()).with("closeEnough", found.closeEnough());
        repeats(data, answer.scenario(), found.meanRepeats(), ChanceData::estimate);
        if (found.endlessChance().value() > 0) {
            data.with("endlessChance", estimate(found.endlessChance(), 1));
        }
    }

    static void writeTo(Data data, Answer.Advised<?> answer) {
        Rulebook<?> rules = answer.scenario().scene().rulebook();
        Function<Advice<?>, Object> row = advice -> Data.of("step", PlanData.partial(advice.action(), rules))
                .with("chance", estimate(advice.chance(), 1))
                .with("method", method(advice.winner().isExact()))
                .with("winner", intervals(advice.winner()));
        data.with(Key.ACTOR, answer.actor())
                .with("side", answer.advice().get(0).side())
                .with("advice", Data.each(answer.advice(), row))
                .with(Key.SEED, LargeNumbers.write(answer.seed()));
    }

    private static void writeTo(Data data, Answer.Predicted<?> answer, long trials, long seed) {
        List<?> measures = answer.measures();
        List<Chances<Object>> each = answer.chances();
        data.withAny("odds", byMeasure(measures, each, ChanceData::exactChances))
                .with("counts", byMeasure(measures, each, ChanceData::counts))
                .with("intervals", byMeasure(measures, each, ChanceData::intervals))
                .withAny("means", byMeasure(measures, each, ChanceData::estimatedMean))
                .with(Key.TRIALS, trials)
                .with(Key.SEED, LargeNumbers.write(seed));
        if (!each.isEmpty() && each.get(0) instanceof Sample<Object> first && first.endless() > 0) {
            data.with("neverEnds", first.endless());
        }
    }

    /** Where only {@code until} ends the passes through the steps, their mean number is part of the answer. */
    private static <T> void repeats(Data data, Scenario<?> scenario, Option<T> mean, BiFunction<T, Long, ?> times) {
        if (mean.isDefined()
                && scenario.game().fight().isEmpty()
                && scenario.plan().isUnbounded()) {
            data.with("meanRepeats", times.apply(mean.get(), 1L));
            scenario.secondsPerPass().forEach(seconds -> data.with("meanSeconds", times.apply(mean.get(), seconds)));
        }
    }

    private static String method(boolean exact) {
        return exact ? "exact" : "sampled";
    }

    static Data chances(Distribution<Object> odds) {
        Map<Object, BigFraction> chances = odds.chances();
        return byValue(chances.keySet(), value -> Json.fraction(Objects.requireNonNull(chances.get(value))));
    }

    /** Leaves out a measure for which {@code write} gives null. */
    static <T> Data byMeasure(List<?> measures, List<T> answers, Function<T, @Nullable Object> write) {
        Data data = new Data();
        for (int index = 0; index < measures.size(); index++) {
            data.with(measures.get(index), write.apply(answers.get(index)));
        }
        data.values().removeIf(Objects::isNull);
        return data;
    }

    private static <T> Data byValue(Collection<T> values, Function<T, @Nullable Object> write) {
        Data data = new Data();
        for (T value : values) {
            data.with(
                    value instanceof List<?> || value instanceof Map<?, ?> ? Json.compact(value) : value,
                    write.apply(value));
        }
        return data;
    }

    private static @Nullable Object exactChances(Chances<Object> chances) {
        return chances instanceof Chances.Exact<Object> exact ? chances(exact.distribution()) : null;
    }

    private static @Nullable Object exactMean(Distribution<Object> odds) {
        return mean(odds).map(Json::fraction).getOrNull();
    }

    private static @Nullable Object counts(Chances<Object> chances) {
        return chances instanceof Sample<Object> sampled ? byValue(chances.values(), sampled.counts()::get) : null;
    }

    private static <T> Data intervals(Chances<T> chances) {
        return byValue(chances.values(), value -> estimate(chances.chanceOf(value), 1));
    }

    private static @Nullable Object estimatedMean(Chances<Object> chances) {
        return areNumbers(chances.values()) ? estimate(chances.mean(Long.class::cast), 1) : null;
    }

    public static boolean areNumbers(Collection<Object> values) {
        return !values.isEmpty() && values.stream().allMatch(Long.class::isInstance);
    }

    private static Data estimate(Sample.Estimate estimate, long factor) {
        return Data.of("estimate", factor * estimate.value())
                .with("low", factor * estimate.low())
                .with("high", factor * estimate.high());
    }
}
