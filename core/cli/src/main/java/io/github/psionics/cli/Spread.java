package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.odds.Distribution;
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

/**
 * The chance of each value of one measure, whether exact or counted.
 *
 * @param name the measure
 * @param chances each value's chance, in order
 * @param mean the mean, if the values are numbers
 */
record Spread(String name, Map<Object, BigFraction> chances, Option<BigFraction> mean) {
    private static final int BAR = 30;
    private static final int MOST_BARS = 400;

    static Spread exact(String name, Distribution<Object> odds) {
        return new Spread(
                name,
                odds.chances(),
                Option.when(
                        areNumbers(odds.values()),
                        () -> odds.numeric(Long.class::cast).mean()));
    }

    static Spread counted(String name, Sample<Object> sample) {
        Map<Object, BigInteger> weights = new LinkedHashMap<>();
        sample.counts().forEach((value, count) -> weights.put(value, BigInteger.valueOf(count)));
        return exact(name, Distribution.of(weights, BigInteger.valueOf(sample.trials())));
    }

    private static boolean areNumbers(List<Object> values) {
        return !values.isEmpty() && values.stream().allMatch(Long.class::isInstance);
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
            throw new BadInputException("play never ends, so there is nothing to draw").at(Switch.CHART.id());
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
