package io.github.psionics.cli.report;

import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.data.Data;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The odds at each point of one or two axes, boiled down to a figure or a few for each measure. */
public final class OddsTableReport implements OddsReport {
    private final String title;
    private final List<Axis> axes;
    private final List<List<Axis.Point>> grid;
    private final List<ScenarioOdds> answers;
    private final List<Series> series = new ArrayList<>();

    /** One figure, such as a mean, at each point of the grid where it exists. */
    private record Series(String measure, String name, boolean isChance, List<Option<Figure>> figures, double reach) {
        String readable(int point) {
            return figures.get(point)
                    .map(figure -> isChance ? figure.percent(reach) : figure.decimal(reach))
                    .getOrElse("-");
        }

        double height(int point) {
            return figures.get(point)
                    .map(figure -> figure.value().doubleValue() * (isChance ? 100 : 1))
                    .getOrElse(Double.NaN);
        }
    }

    /** The answers are in the order of the grid, the last axis changing fastest. */
    public OddsTableReport(String title, List<Axis> axes, List<ScenarioOdds> answers) {
        this.title = title;
        this.axes = axes;
        this.grid = Axis.grid(axes);
        this.answers = answers;
        for (int index = 0; index < answers.get(0).measures().size(); index++) {
            addMeasure(index);
        }
        if (answers.stream().anyMatch(answer -> answer.meanPasses().isDefined())) {
            add("", "mean passes", false, ScenarioOdds::meanPasses);
        }
        if (answers.stream().anyMatch(answer -> answer.meanSeconds().isDefined())) {
            add("", "mean seconds", false, ScenarioOdds::meanSeconds);
        }
        if (answers.stream().anyMatch(ScenarioOdds::mayNeverEnd)) {
            add("", "endless play", true, answer -> Option.some(answer.endless()));
        }
    }

    private void addMeasure(int index) {
        Function<ScenarioOdds, MeasureOdds> measure =
                answer -> answer.measures().get(index);
        String name = measure.apply(answers.get(0)).name();
        List<Object> values = answers.stream()
                .flatMap(answer -> measure.apply(answer).chances().keySet().stream())
                .distinct()
                .toList();
        if (measure.apply(answers.get(0)).isTest()) {
            add(name, name, true, answer -> Option.some(measure.apply(answer).chanceOf(true)));
        } else if (values.stream().allMatch(Long.class::isInstance)) {
            add(name, "mean " + name, false, answer -> measure.apply(answer).mean());
        } else {
            values.forEach(value -> add(
                    name,
                    name + "=" + Figures.plain(value),
                    true,
                    answer -> Option.some(measure.apply(answer).chanceOf(value))));
        }
    }

    private void add(String measure, String name, boolean isChance, Function<ScenarioOdds, Option<Figure>> figure) {
        List<Option<Figure>> figures = Data.each(answers, figure);
        double reach = figures.stream()
                .flatMap(Option::toJavaStream)
                .mapToDouble(Figure::reach)
                .max()
                .orElse(0);
        series.add(new Series(measure, name, isChance, figures, reach));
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
        if (isSampled()) {
            page.paragraph("Figures with ~ are sampled. At 95% confidence" + margin(true) + margin(false) + "."
                    + (answers.stream().anyMatch(ScenarioOdds::cutShort) ? " " + ScenarioOdds.CUT_SHORT : ""));
        }
    }

    private boolean isSampled() {
        return answers.stream().anyMatch(answer -> answer.trials().isDefined());
    }

    /** Tells how far any chance, or any mean, may be out. */
    private String margin(boolean ofChances) {
        return series.stream()
                .filter(each -> each.isChance == ofChances)
                .map(Series::reach)
                .max(Double::compare)
                .map(reach -> ofChances
                        ? ", each chance is within " + Figures.decimal(100 * reach) + " points"
                        : ", each mean is within " + Figures.decimal(reach))
                .orElse("");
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
        List<Series> bounded = isSampled() ? series : List.of();
        List<String> headings =
                new ArrayList<>(Data.joined(Data.each(axes, Axis::key), Data.each(series, Series::name)));
        bounded.forEach(each -> headings.addAll(List.of(each.name + " low", each.name + " high")));
        Columns table = new Columns().add(headings);
        for (int point = 0; point < answers.size(); point++) {
            List<String> cells = new ArrayList<>(Data.each(grid.get(point), Axis.Point::value));
            for (Series each : series) {
                cells.add(each.figures
                        .get(point)
                        .map(Figure::value)
                        .map(Figures::precise)
                        .getOrElse(""));
            }
            for (Series each : bounded) {
                cells.addAll(each.figures.get(point).map(Figure::bounds).getOrElse(List.of("", "")));
            }
            table.add(cells);
        }
        return table;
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
                    Axis.Point other = grid.get(point).get(1 - across);
                    name.add(other.axis().isAction() ? other.value() : other.toString());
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
