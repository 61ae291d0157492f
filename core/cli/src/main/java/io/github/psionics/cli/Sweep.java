package io.github.psionics.cli;

import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The odds at each point of one or two axes, boiled down to a figure or a few for each measure. */
final class Sweep implements Report {
    private final String title;
    private final List<Axis> axes;
    private final List<Prospects> answers;
    private final List<Series> series = new ArrayList<>();

    /** One figure, such as a mean, at each point of the grid where it exists. */
    private record Series(String measure, String name, boolean isChance, List<Option<BigFraction>> figures) {
        String readable(int point) {
            return figures.get(point)
                    .map(figure -> isChance ? Figures.percent(figure) : Figures.decimal(figure))
                    .getOrElse("-");
        }

        double height(int point) {
            return figures.get(point)
                    .map(figure -> figure.doubleValue() * (isChance ? 100 : 1))
                    .getOrElse(Double.NaN);
        }
    }

    /** The answers are in the order of the grid, the last axis changing fastest. */
    Sweep(String title, List<Axis> axes, List<Prospects> answers) {
        this.title = title;
        this.axes = axes;
        this.answers = answers;
        for (int index = 0; index < answers.get(0).spreads().size(); index++) {
            addMeasure(index);
        }
        if (answers.stream().anyMatch(answer -> answer.meanPasses().isDefined())) {
            add("", "mean passes", false, Prospects::meanPasses);
        }
        if (answers.stream().anyMatch(answer -> answer.endless().signum() > 0)) {
            add("", "endless play", true, answer -> Option.some(answer.endless()));
        }
    }

    private void addMeasure(int index) {
        Function<Prospects, Spread> spread = answer -> answer.spreads().get(index);
        String name = spread.apply(answers.get(0)).name();
        List<Object> values = answers.stream()
                .flatMap(answer -> spread.apply(answer).chances().keySet().stream())
                .distinct()
                .toList();
        if (Prospects.isTest(name)) {
            add(name, name, true, answer -> Option.some(spread.apply(answer).chanceOf(true)));
        } else if (values.stream().allMatch(Long.class::isInstance)) {
            add(name, "mean " + name, false, answer -> spread.apply(answer).mean());
        } else {
            values.forEach(value -> add(
                    name,
                    name + "=" + Figures.plain(value),
                    true,
                    answer -> Option.some(spread.apply(answer).chanceOf(value))));
        }
    }

    private void add(String measure, String name, boolean isChance, Function<Prospects, Option<BigFraction>> figure) {
        series.add(
                new Series(measure, name, isChance, answers.stream().map(figure).toList()));
    }

    @Override
    public void tell(Page page) {
        page.heading(title);
        if (axes.size() == 1) {
            page.gap()
                    .table(table(
                            series.stream().map(Series::name).toList(),
                            (row, column) -> series.get(column).readable(row)));
        } else {
            List<String> columns = axes.get(1).values();
            for (Series each : series) {
                page.paragraph((each.isChance ? "Chance of " : "") + each.name + ", with a column for each "
                                + axes.get(1).key())
                        .table(table(columns, (row, column) -> each.readable(row * columns.size() + column)));
            }
        }
        answers.get(0).samples().stream()
                .findFirst()
                .ifPresent(sample -> page.paragraph("Trials: " + sample.trials() + " for each cell. " + margins()));
    }

    /** Returns how far any figure may be out, at 95% confidence. */
    private String margins() {
        double chances = 0;
        double means = 0;
        for (Prospects answer : answers) {
            for (int index = 0; index < answer.samples().size(); index++) {
                Sample<Object> sample = answer.samples().get(index);
                // The trials that ended are as uncertain a share as those that did not.
                chances = Math.max(chances, reach(sample.chance(value -> true)));
                if (answer.spreads().get(index).mean().isDefined()) {
                    means = Math.max(means, reach(sample.mean(Long.class::cast)));
                } else {
                    for (Object value : sample.counts().keySet()) {
                        chances = Math.max(chances, reach(sample.chanceOf(value)));
                    }
                }
            }
        }
        return "At 95% confidence"
                + (series.stream().anyMatch(Series::isChance)
                        ? ", each chance is within " + Figures.decimal(100 * chances) + " points"
                        : "")
                + (series.stream().anyMatch(each -> !each.isChance)
                        ? ", each mean is within " + Figures.decimal(means)
                        : "")
                + ".";
    }

    private static double reach(Sample.Estimate estimate) {
        return Math.max(estimate.high() - estimate.value(), estimate.value() - estimate.low());
    }

    private Columns table(List<String> columns, BiFunction<Integer, Integer, String> cell) {
        Axis rows = axes.get(0);
        Columns table = new Columns().numbers(rows.isNumeric() ? 0 : 1, columns.size() + 1);
        table.add(Stream.concat(Stream.of(rows.key()), columns.stream()).toList());
        for (int row = 0; row < rows.values().size(); row++) {
            List<String> cells = new ArrayList<>(List.of(rows.values().get(row)));
            for (int column = 0; column < columns.size(); column++) {
                cells.add(cell.apply(row, column));
            }
            table.add(cells);
        }
        return table;
    }

    @Override
    public Columns data() {
        Columns table = new Columns()
                .add(Stream.concat(axes.stream().map(Axis::key), series.stream().map(Series::name))
                        .toList());
        for (int point = 0; point < answers.size(); point++) {
            List<String> cells = new ArrayList<>();
            for (int axis = 0; axis < axes.size(); axis++) {
                cells.add(valueAt(point, axis));
            }
            for (Series each : series) {
                cells.add(each.figures.get(point).map(Figures::precise).getOrElse(""));
            }
            table.add(cells);
        }
        return table;
    }

    private String valueAt(int point, int axis) {
        List<String> values = axes.get(axis).values();
        int stride = axis == axes.size() - 1 ? 1 : axes.get(1).values().size();
        return values.get(point / stride % values.size());
    }

    /** Draws each figure in the same unit as the first, along the first axis of numbers if there is one. */
    @Override
    public Plot plot() {
        int across = axes.size() == 2 && !axes.get(0).isNumeric() && axes.get(1).isNumeric() ? 1 : 0;
        Series first = series.get(0);
        List<Series> drawn = series.stream()
                .filter(each -> each.isChance == first.isChance && (!each.measure.isEmpty() || each.equals(first)))
                .toList();
        Map<String, List<Double>> lines = new LinkedHashMap<>();
        for (Series each : drawn) {
            for (int point = 0; point < answers.size(); point++) {
                StringJoiner name = new StringJoiner(", ");
                if (axes.size() == 1 || drawn.size() > 1) {
                    name.add(each.name);
                }
                if (axes.size() == 2) {
                    Axis other = axes.get(1 - across);
                    name.add((other.isAction() ? "" : other.key() + "=") + valueAt(point, 1 - across));
                }
                lines.computeIfAbsent(name.toString(), key -> new ArrayList<>()).add(each.height(point));
            }
        }
        String up = first.isChance
                ? (drawn.size() == 1 ? "chance of " + first.name + " (%)" : Plot.CHANCE)
                : (drawn.size() == 1 ? first.name : "mean");
        return new Plot(title, axes.get(across), up, lines, !axes.get(across).isNumeric());
    }
}
