package io.github.psionics.cli.report;

import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.answer.ChanceData;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The chance of each value of one measure, whether exact or counted, and the mean if the values are numbers. */
record MeasureOdds(
        String name,
        boolean isTest,
        Map<Object, BigFraction> chances,
        Option<Figure> mean,
        Option<Sample<Object>> sample) {
    private static final int BAR = 30;
    private static final int MOST_BARS = 400;

    static MeasureOdds of(NamedMeasure<?> measure, Chances<Object> found) {
        if (found instanceof Chances.Exact<Object> exact) {
            return new MeasureOdds(
                    measure.toString(),
                    measure.isTest(),
                    exact.distribution().chances(),
                    ChanceData.mean(exact.distribution()).map(Figure::exact),
                    Option.none());
        }
        Sample<Object> sample = ((Chances.Sampled<Object>) found).sample();
        Map<Object, BigFraction> shares = new LinkedHashMap<>();
        sample.counts().forEach((value, count) -> shares.put(value, BigFraction.of(count, sample.trials())));
        Option<Figure> mean = Option.when(
                ChanceData.areNumbers(shares.keySet()), () -> Figure.sampled(sample.mean(Long.class::cast)));
        return new MeasureOdds(measure.toString(), measure.isTest(), shares, mean, Option.some(sample));
    }

    /** Returns this with the sides of a fight as its first values, if it is the winner. One that never wins is kept. */
    MeasureOdds leadingWith(List<String> sides) {
        Map<Object, BigFraction> ordered = new LinkedHashMap<>();
        sides.stream().filter(side -> Named.same(name, "winner")).forEach(side -> ordered.put(side, BigFraction.ZERO));
        ordered.putAll(chances);
        return new MeasureOdds(name, isTest, ordered, mean, sample);
    }

    Figure chanceOf(Object value) {
        return new Figure(
                chances.getOrDefault(value, BigFraction.ZERO), sample.map(counted -> counted.chanceOf(value)));
    }

    /** Returns a bar chart in text. */
    Columns bars() {
        boolean numeric = mean.isDefined();
        String basis = sample.isEmpty() ? "exactly" : "95% interval";
        Columns table = new Columns().numbers(numeric ? 0 : 1, numeric ? 3 : 2);
        table.add(numeric ? List.of(name, "chance", "at least", "", basis) : List.of(name, "chance", "", basis));
        double tallest = chances.values().stream()
                .mapToDouble(BigFraction::doubleValue)
                .filter(height -> height > 0)
                .max()
                .orElse(1);
        double reach = sample.map(Sample::widestReach).getOrElse(0.0);
        BigFraction atLeast = chances.values().stream().reduce(BigFraction.ZERO, BigFraction::add);
        for (Object value : chances.keySet()) {
            Figure chance = chanceOf(value);
            List<String> cells = new ArrayList<>(List.of(Figures.plain(value), chance.percent(reach)));
            if (numeric) {
                cells.add(new Figure(atLeast, chance.interval()).percent(reach));
                atLeast = atLeast.subtract(chance.value());
            }
            cells.add("=".repeat((int) Math.round(BAR * chance.value().doubleValue() / tallest)));
            cells.add(chance.basisOfPercent(reach));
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
                .map(value -> 100 * chanceOf(value).value().doubleValue())
                .toList();
        return new Plot(
                title, across, Plot.CHANCE, Map.of(name, heights), mean.isEmpty() || values.size() <= MOST_BARS);
    }
}
