package io.github.psionics.cli.report;

import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.data.Data;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** The odds of one scenario, as a bar chart for each measure. */
public record SingleOddsReport(String title, ScenarioOdds odds) implements OddsReport {
    private static final List<Unit> UNITS = List.of(
            new Unit("days", 86_400), new Unit("hours", 3_600), new Unit("minutes", 60), new Unit("seconds", 1));

    private record Unit(String name, int seconds) {}

    @Override
    public void tell(Page page) {
        page.heading(title);
        List<Figure> shown = new ArrayList<>(List.of(odds.endless()));
        for (MeasureOdds measure : odds.measures()) {
            if (!measure.chances().isEmpty()) {
                page.gap().table(measure.bars());
                measure.mean()
                        .peek(shown::add)
                        .forEach(mean -> page.note("Mean " + measure.name()
                                + (odds.mayNeverEnd() ? ", if play ends: " : ": ") + mean.inFull()));
                shown.addAll(Data.each(measure.chances().keySet(), measure::chanceOf));
            }
        }
        odds.meanPasses().peek(shown::add).forEach(mean -> tellPasses(page, mean));
        if (odds.mayNeverEnd()) {
            Figure endless = odds.endless();
            page.paragraph("Chance that play never ends: " + endless.percent(endless.reach()) + " ("
                    + endless.basisOfPercent(endless.reach()) + ")");
        }
        if (shown.stream().anyMatch(figure -> figure.interval().isEmpty() && Figures.isLong(figure.value()))) {
            page.paragraph("Long fractions are abridged; --json gives them in full.");
        }
        odds.trials()
                .forEach(trials -> page.paragraph(
                        "Sampled in " + trials + " trials." + (odds.cutShort() ? " " + ScenarioOdds.CUT_SHORT : "")));
    }

    private void tellPasses(Page page, Figure passes) {
        if (passes.value().signum() == 0) {
            page.paragraph(
                    "Play ends before its first pass. If a step is to bring about what --until then waits to end, play it once: STEP then repeat STEP.");
            return;
        }
        page.paragraph("Mean number of passes: " + passes.inFull());
        for (Figure seconds : odds.meanSeconds()) {
            Unit unit = UNITS.stream()
                    .filter(each -> seconds.value().doubleValue() >= 2.0 * each.seconds)
                    .findFirst()
                    .orElse(UNITS.get(UNITS.size() - 1));
            Figure time = seconds.times(BigFraction.of(1, unit.seconds));
            page.line("Mean time: " + time.decimal(time.reach()) + " " + unit.name);
        }
    }

    @Override
    public Columns data() {
        boolean exact = odds.trials().isEmpty();
        // A spreadsheet would take 1/6 for a date.
        Columns table = new Columns()
                .add("measure", "value", "chance", exact ? "numerator" : "low", exact ? "denominator" : "high");
        for (MeasureOdds measure : odds.measures()) {
            measure.chances().forEach((value, chance) -> {
                List<String> basis = exact
                        ? List.of(
                                chance.getNumerator().abs().toString(),
                                chance.getDenominator().abs().toString())
                        : measure.chanceOf(value).bounds();
                table.add(Data.joined(List.of(measure.name(), Figures.plain(value), Figures.precise(chance)), basis));
            });
        }
        return table;
    }

    @Override
    public Plot plot() {
        return odds.measures().get(0).plot(title);
    }
}
