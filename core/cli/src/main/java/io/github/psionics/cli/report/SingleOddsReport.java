package io.github.psionics.cli.report;

import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** The odds of one scenario, as a bar chart for each measure. */
public record SingleOddsReport(String title, ScenarioOdds odds) implements OddsReport {
    @Override
    public void tell(Page page) {
        page.heading(title);
        List<BigFraction> fractions = new ArrayList<>(List.of(odds.endless()));
        for (MeasureOdds measure : odds.measures()) {
            if (measure.chances().isEmpty()) {
                continue;
            }
            if (measure.sample().isEmpty()) {
                page.gap().table(measure.bars("exactly", value -> Figures.abridged(measure.chanceOf(value))));
                measure.mean().forEach(mean -> page.note(meanOf(measure) + both(mean)));
                fractions.addAll(measure.chances().values());
                measure.mean().forEach(fractions::add);
            } else {
                counted(page, measure, measure.sample().get());
            }
        }
        odds.meanPasses().peek(fractions::add).forEach(mean -> page.paragraph("Mean number of passes: " + both(mean)));
        if (odds.endless().signum() > 0) {
            page.paragraph("Chance that play never ends: " + Figures.percent(odds.endless()) + " ("
                    + Figures.abridged(odds.endless()) + ")");
        }
        if (fractions.stream().anyMatch(Figures::isLong)) {
            page.paragraph("Long fractions are abridged; --json gives them in full.");
        }
        odds.trials().forEach(trials -> page.paragraph("Trials: " + trials));
    }

    private void counted(Page page, MeasureOdds measure, Sample<Object> sample) {
        page.gap()
                .table(measure.bars(
                        "95% interval",
                        value -> {
                            Sample.Estimate chance = sample.chanceOf(value);
                            return Figures.percent(chance.low()) + " to " + Figures.percent(chance.high());
                        }));
        if (measure.mean().isDefined()) {
            Sample.Estimate mean = sample.mean(Long.class::cast);
            page.note(meanOf(measure) + Figures.decimal(mean.value()) + " (" + Figures.decimal(mean.low()) + " to "
                    + Figures.decimal(mean.high()) + ")");
        }
    }

    private String meanOf(MeasureOdds measure) {
        return "Mean " + measure.name() + (odds.endless().signum() > 0 ? ", if play ends: " : ": ");
    }

    private static String both(BigFraction number) {
        return Figures.decimal(number) + " (" + Figures.abridged(number) + ")";
    }

    @Override
    public Columns data() {
        boolean exact = odds.trials().isEmpty();
        // A spreadsheet would take 1/6 for a date.
        Columns table = new Columns()
                .add("measure", "value", "chance", exact ? "numerator" : "low", exact ? "denominator" : "high");
        for (MeasureOdds measure : odds.measures()) {
            measure.chances().forEach((value, chance) -> {
                Option<Sample.Estimate> estimate = measure.sample().map(sample -> sample.chanceOf(value));
                table.add(
                        measure.name(),
                        Figures.plain(value),
                        Figures.precise(chance),
                        exact
                                ? chance.getNumerator().abs().toString()
                                : precise(estimate.get().low()),
                        exact
                                ? chance.getDenominator().abs().toString()
                                : precise(estimate.get().high()));
            });
        }
        return table;
    }

    private static String precise(double number) {
        return Figures.precise(BigFraction.from(number));
    }

    @Override
    public Plot plot() {
        return odds.measures().get(0).plot(title);
    }
}
