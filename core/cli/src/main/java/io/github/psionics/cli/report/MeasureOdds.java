package io.github.psionics.cli.report;

import io.github.psionics.BadInputException;
import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.json.answer.ChanceData;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.NamedMeasure;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The chance of each value of one measure, whether exact or counted, and the mean if the values are numbers. */
record MeasureOdds(
        String name,
        boolean isTest,
        Map<Object, BigFraction> chances,
        Option<BigFraction> mean,
        Option<Sample<Object>> sample) {
    private static final int BAR = 30;
    private static final int MOST_BARS = 400;

    static MeasureOdds exact(NamedMeasure<?> measure, Distribution<Object> odds) {
        return new MeasureOdds(
                measure.toString(), measure.isTest(), odds.chances(), ChanceData.mean(odds), Option.none());
    }

    static MeasureOdds counted(NamedMeasure<?> measure, Sample<Object> sample) {
        Map<Object, BigInteger> weights = new LinkedHashMap<>();
        sample.counts().forEach((value, count) -> weights.put(value, BigInteger.valueOf(count)));
        MeasureOdds odds = exact(measure, Distribution.of(weights, BigInteger.valueOf(sample.trials())));
        return new MeasureOdds(odds.name, odds.isTest, odds.chances, odds.mean, Option.some(sample));
    }

    BigFraction chanceOf(Object value) {
        return chances.getOrDefault(value, BigFraction.ZERO);
    }

    /** Returns a bar chart in text, with one more column of the caller's. */
    Columns bars(String heading, Function<Object, String> detail) {
        boolean numeric = mean.isDefined();
        Columns table = new Columns().numbers(numeric ? 0 : 1, numeric ? 3 : 2);
        table.add(numeric ? List.of(name, "chance", "at least", "", heading) : List.of(name, "chance", "", heading));
        double tallest = chances.values().stream()
                .mapToDouble(BigFraction::doubleValue)
                .max()
                .orElse(1);
        BigFraction atLeast = chances.values().stream().reduce(BigFraction.ZERO, BigFraction::add);
        for (Map.Entry<Object, BigFraction> row : chances.entrySet()) {
            List<String> cells = new ArrayList<>(List.of(Figures.plain(row.getKey()), Figures.percent(row.getValue())));
            if (numeric) {
                cells.add(Figures.percent(atLeast));
                atLeast = atLeast.subtract(row.getValue());
            }
            cells.add("=".repeat((int) Math.round(BAR * row.getValue().doubleValue() / tallest)));
            cells.add(detail.apply(row.getKey()));
            table.add(cells);
        }
        return table;
    }

    /** Numbers keep their spacing: one that cannot occur gets an empty bar, unless there would be too many. */
    Plot plot(String title) {
        if (chances.isEmpty()) {
            throw new BadInputException("play never ends, so there is nothing to draw").at(Plot.OPTION);
        }
        List<Object> values = new ArrayList<>(chances.keySet());
        if (mean.isDefined() && (long) values.get(values.size() - 1) - (long) values.get(0) < MOST_BARS) {
            values = LongStream.rangeClosed((long) values.get(0), (long) values.get(values.size() - 1))
                    .<Object>mapToObj(Long::valueOf)
                    .toList();
        }
        Axis across = new Axis(name, values.stream().map(Figures::plain).toList());
        List<Double> heights = values.stream()
                .map(value -> 100 * chanceOf(value).doubleValue())
                .toList();
        return new Plot(
                title, across, Plot.CHANCE, Map.of(name, heights), mean.isEmpty() || values.size() <= MOST_BARS);
    }
}
