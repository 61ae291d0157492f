package io.github.psionics.cli.report;

import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.data.Data;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The odds at each point of one or two axes, boiled down to a figure or a few for each measure. */
final class ComparisonReport implements OddsReport {
    private final List<Axis> axes;
    private final List<List<Axis.Point>> grid;
    private final List<ScenarioOdds> answers;
    private final boolean sampled;
    private final List<Series> series = new ArrayList<>();
    // The series after these tell how long play lasts.
    private final int ofMeasures;

    /** One figure, such as a mean, at each point of the grid where it exists. */
    private record Series(String name, boolean isChance, List<Option<Statistic>> figures, double reach) {
        String text(int point) {
            return figures.get(point).map(figure -> figure.text(reach)).getOrElse("-");
        }
    }

    ComparisonReport(List<Axis> axes, List<? extends NamedMeasure<?>> measures, List<ScenarioOdds> answers) {
        this.axes = axes;
        this.grid = Axis.grid(axes);
        this.answers = answers;
        this.sampled = any(odds -> odds.trials().isDefined());
        IntStream.range(0, measures.size()).forEach(place -> addMeasure(measures.get(place), place));
        this.ofMeasures = series.size();
        if (any(odds -> odds.meanPasses().isDefined())) {
            add("mean passes", false, Data.each(answers, ScenarioOdds::meanPasses));
        }
        if (any(odds -> odds.meanSeconds().isDefined())) {
            add("mean seconds", false, Data.each(answers, ScenarioOdds::meanSeconds));
        }
        if (any(ScenarioOdds::mayNeverEnd)) {
            add("endless play", true, Data.each(answers, odds -> Option.some(odds.endless())));
        }
    }

    private boolean any(Predicate<ScenarioOdds> test) {
        return answers.stream().anyMatch(test);
    }

    private void addMeasure(NamedMeasure<?> measure, int place) {
        List<ScenarioOdds.Measured> cells =
                Data.each(answers, odds -> odds.measures().get(place));
        Set<Object> values = new LinkedHashSet<>();
        cells.forEach(cell -> values.addAll(cell.chances().keySet()));
        if (measure.isTest()) {
            add(measure.toString(), true, Data.each(cells, cell -> Option.some(cell.chanceOf(true))));
        } else if (values.stream().allMatch(Long.class::isInstance)) {
            add("mean " + measure, false, Data.each(cells, ScenarioOdds.Measured::mean));
        } else {
            for (Object value : values) {
                String name = measure + "=" + DataText.of(value);
                add(name, true, Data.each(cells, cell -> Option.some(cell.chanceOf(value))));
            }
        }
    }

    private void add(String name, boolean isChance, List<Option<Statistic>> figures) {
        double reach = Statistic.widestReach(figures.stream().flatMap(Option::toJavaStream));
        series.add(new Series(name, isChance, figures, reach));
    }

    @Override
    public void tell(Page page) {
        if (axes.size() == 1) {
            List<String> names = Data.each(series, Series::name);
            page.gap().table(table(names, (row, column) -> series.get(column).text(row)));
        } else {
            Axis columns = axes.get(1);
            int width = columns.values().size();
            for (Series each : series) {
                String label = each.isChance ? "Chance of " + each.name : each.name;
                page.paragraph(label + ", with a column for each " + columns.key());
                page.table(table(columns.values(), (row, column) -> each.text(row * width + column)));
            }
        }
        if (sampled) {
            page.paragraph("Figures with ~ are sampled. At 95% confidence" + margin(true) + margin(false) + "."
                    + (any(ScenarioOdds::cutShort) ? ScenarioOdds.CUT_SHORT : ""));
        }
    }

    /** Tells how far any chance, or any mean, may be out. */
    private String margin(boolean ofChances) {
        List<Double> reaches = Data.each(Data.where(series, each -> each.isChance == ofChances), Series::reach);
        if (reaches.isEmpty()) {
            return "";
        }
        double most = Collections.max(reaches) * (ofChances ? 100 : 1);
        Object within = Double.isFinite(most) ? Statistic.mean(BigFraction.from(most)) : "?";
        return ofChances ? ", each chance is within " + within + " points" : ", each mean is within " + within;
    }

    private Columns table(List<String> columns, BiFunction<Integer, Integer, String> cell) {
        Axis rows = axes.get(0);
        Columns table = new Columns().numbers(rows.isNumeric() ? 0 : 1, columns.size() + 1);
        table.add(Data.joined(List.of(rows.key()), columns));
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
        List<String> headings = Data.joined(Data.each(axes, Axis::key), Data.each(series, Series::name));
        if (sampled) {
            series.forEach(each -> headings.addAll(List.of(each.name + " low", each.name + " high")));
        }
        Columns table = new Columns().add(headings);
        for (int point = 0; point < grid.size(); point++) {
            List<String> cells = Data.each(grid.get(point), Axis.Point::value);
            List<String> bounds = new ArrayList<>();
            for (Series each : series) {
                cells.add(each.figures.get(point).map(Statistic::precise).getOrElse(""));
                bounds.addAll(each.figures.get(point).map(Statistic::bounds).getOrElse(List.of("", "")));
            }
            table.add(sampled ? Data.joined(cells, bounds) : cells);
        }
        return table;
    }

    /** Draws each measure's figure in the same unit as the first, along the first axis of numbers if there is one. */
    @Override
    public Plot plot(String title) {
        int across = axes.size() == 2 && !axes.get(0).isNumeric() && axes.get(1).isNumeric() ? 1 : 0;
        Series first = series.get(0);
        List<Series> drawn = Data.where(series.subList(0, ofMeasures), each -> each.isChance == first.isChance);
        Map<String, List<Double>> lines = new LinkedHashMap<>();
        for (Series each : drawn) {
            for (int point = 0; point < grid.size(); point++) {
                String name = each.name;
                if (axes.size() == 2) {
                    Axis.Point other = grid.get(point).get(1 - across);
                    name = (drawn.size() > 1 ? name + ", " : "") + (other.axis().isAction() ? other.value() : other);
                }
                double height = each.figures.get(point).map(Statistic::height).getOrElse(Double.NaN);
                lines.computeIfAbsent(name, key -> new ArrayList<>()).add(height);
            }
        }
        String ofOne = first.isChance ? "chance of " + first.name + " (%)" : first.name;
        String ofSeveral = first.isChance ? Plot.CHANCE : "mean";
        Axis axis = axes.get(across);
        return new Plot(title, axis, drawn.size() == 1 ? ofOne : ofSeveral, lines, !axis.isNumeric());
    }
}
