package io.github.psionics.cli.report;

import io.github.psionics.BadInputException;
import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.data.Data;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The odds of one scenario: the chance of each value of each measure, as bars. */
record DistributionReport(ScenarioOdds odds) implements OddsReport {
    private static final int LONGEST_BAR = 30;
    private static final int MOST_BARS = 400;
    private static final List<Unit> UNITS =
            List.of(new Unit("days", 86_400), new Unit("hours", 3_600), new Unit("minutes", 60));

    private record Unit(String name, int seconds) {}

    @Override
    public void tell(Page page) {
        List<Statistic> shown = new ArrayList<>(List.of(odds.endless()));
        for (ScenarioOdds.Measured measure : odds.measures()) {
            if (!measure.chances().isEmpty()) {
                page.gap().table(bars(measure));
                String label = "Mean " + measure.name() + (odds.mayNeverEnd() ? ", if play ends: " : ": ");
                measure.mean().peek(shown::add).forEach(mean -> page.hanging("  ", label + mean.withBasis()));
                shown.addAll(measure.chances().values());
            }
        }
        odds.meanPasses().peek(shown::add).forEach(mean -> tellPasses(page, mean));
        if (odds.mayNeverEnd()) {
            page.paragraph("Chance that play never ends: " + odds.endless().withBasis());
        }
        if (shown.stream().anyMatch(Statistic::isAbridged)) {
            page.paragraph("Long fractions are abridged; --json gives them in full.");
        }
        for (long trials : odds.trials()) {
            page.paragraph("Sampled in " + DataText.count(trials, "trial") + "."
                    + (odds.cutShort() ? ScenarioOdds.CUT_SHORT : ""));
        }
    }

    private Columns bars(ScenarioOdds.Measured measure) {
        boolean numeric = measure.mean().isDefined();
        Columns table = new Columns().numbers(numeric ? 0 : 1, 3);
        table.add(
                measure.name(),
                "chance",
                numeric ? "at least" : "",
                "",
                odds.trials().isEmpty() ? "exactly" : "95% interval");
        Collection<Statistic> chances = measure.chances().values();
        double tallest =
                Collections.max(Data.each(chances, chance -> chance.value().doubleValue()));
        double reach = Statistic.widestReach(chances.stream());
        BigFraction atLeast = measure.total();
        for (Object value : measure.chances().keySet()) {
            Statistic chance = measure.chanceOf(value);
            String orMore = numeric ? new Statistic(atLeast, chance.interval(), true).text(reach) : "";
            String bar =
                    "=".repeat((int) Math.round(LONGEST_BAR * chance.value().doubleValue() / tallest));
            table.add(DataText.of(value), chance.text(reach), orMore, bar, chance.basis(reach));
            atLeast = atLeast.subtract(chance.value());
        }
        return table;
    }

    private void tellPasses(Page page, Statistic passes) {
        if (passes.value().signum() == 0) {
            page.paragraph(
                    "Play ends before its first pass. If a step is to bring about what --until then waits to end,"
                            + " play it once: STEP then repeat STEP.");
            return;
        }
        page.paragraph("Mean number of passes: " + passes.withBasis());
        for (Statistic seconds : odds.meanSeconds()) {
            Unit unit = UNITS.stream()
                    .filter(each -> seconds.height() >= 2.0 * each.seconds)
                    .findFirst()
                    .orElse(new Unit("seconds", 1));
            page.line("Mean time: " + seconds.times(BigFraction.of(1, unit.seconds)) + " " + unit.name);
        }
    }

    @Override
    public Columns data() {
        boolean exact = odds.trials().isEmpty();
        // A spreadsheet would take 1/6 for a date.
        Columns table = new Columns()
                .add("measure", "value", "chance", exact ? "numerator" : "low", exact ? "denominator" : "high");
        for (ScenarioOdds.Measured measure : odds.measures()) {
            measure.chances().forEach((value, chance) -> {
                List<BigInteger> fraction =
                        List.of(chance.value().getNumerator(), chance.value().getDenominator());
                List<String> basis =
                        exact ? Data.each(fraction, part -> part.abs().toString()) : chance.bounds();
                table.add(Data.joined(List.of(measure.name(), DataText.of(value), chance.precise()), basis));
            });
        }
        return table;
    }

    /** Numbers keep their spacing: one that cannot occur gets an empty bar, unless there would be too many. */
    @Override
    public Plot plot(String title) {
        ScenarioOdds.Measured measure = odds.measures().get(0);
        List<?> values = List.copyOf(measure.chances().keySet());
        if (values.isEmpty()) {
            throw new BadInputException("play never ends, so there is nothing to draw").at(Plot.OPTION);
        }
        boolean bars = true;
        if (measure.mean().isDefined()) {
            long least = (Long) values.get(0);
            long most = (Long) values.get(values.size() - 1);
            values = most - least < MOST_BARS
                    ? LongStream.rangeClosed(least, most).boxed().toList()
                    : values;
            bars = values.size() <= MOST_BARS;
        }
        Axis across = new Axis(measure.name(), Data.each(values, DataText::of));
        List<Double> heights =
                Data.each(values, value -> measure.chanceOf(value).height());
        return new Plot(title, across, Plot.CHANCE, Map.of(measure.name(), heights), bars);
    }
}
