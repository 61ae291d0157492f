package io.github.psionics.cli;

import io.github.psionics.odds.Sample;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The odds of one scenario, as a bar chart for each measure.
 *
 * @param title the question
 * @param odds its answer
 */
record Outlook(String title, Prospects odds) implements Report {
    @Override
    public void tell(Page page) {
        page.heading(title);
        List<BigFraction> fractions = new ArrayList<>(List.of(odds.endless()));
        for (int index = 0; index < odds.spreads().size(); index++) {
            Spread spread = odds.spreads().get(index);
            if (spread.chances().isEmpty()) {
                continue;
            }
            if (odds.samples().isEmpty()) {
                page.gap().table(spread.bars("exactly", value -> Figures.abridged(spread.chanceOf(value))));
                spread.mean().forEach(mean -> page.note(meanOf(spread) + both(mean)));
                fractions.addAll(spread.chances().values());
                spread.mean().forEach(fractions::add);
            } else {
                counted(page, spread, odds.samples().get(index));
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
        odds.samples().stream().findFirst().ifPresent(sample -> page.paragraph("Trials: " + sample.trials()));
    }

    private void counted(Page page, Spread spread, Sample<Object> sample) {
        page.gap()
                .table(spread.bars(
                        "95% interval",
                        value -> {
                            Sample.Estimate chance = sample.chanceOf(value);
                            return Figures.percent(chance.low()) + " to " + Figures.percent(chance.high());
                        }));
        if (spread.mean().isDefined()) {
            Sample.Estimate mean = sample.mean(Long.class::cast);
            page.note(meanOf(spread) + Figures.decimal(mean.value()) + " (" + Figures.decimal(mean.low()) + " to "
                    + Figures.decimal(mean.high()) + ")");
        }
    }

    private String meanOf(Spread spread) {
        return "Mean " + spread.name() + (odds.endless().signum() > 0 ? ", if play ends: " : ": ");
    }

    private static String both(BigFraction number) {
        return Figures.decimal(number) + " (" + Figures.abridged(number) + ")";
    }

    @Override
    public Columns data() {
        boolean exact = odds.samples().isEmpty();
        Columns table = exact
                ? new Columns().add("measure", "value", "chance", "numerator", "denominator")
                : new Columns().add("measure", "value", "chance", "low", "high");
        for (int index = 0; index < odds.spreads().size(); index++) {
            Spread spread = odds.spreads().get(index);
            for (Object value : spread.chances().keySet()) {
                BigFraction chance = spread.chanceOf(value);
                List<String> row =
                        new ArrayList<>(List.of(spread.name(), Figures.plain(value), Figures.precise(chance)));
                if (exact) {
                    // A spreadsheet would take 1/6 for a date.
                    row.addAll(List.of(
                            chance.getNumerator().abs().toString(),
                            chance.getDenominator().abs().toString()));
                } else {
                    Sample.Estimate estimate = odds.samples().get(index).chanceOf(value);
                    row.add(Figures.precise(BigFraction.from(estimate.low())));
                    row.add(Figures.precise(BigFraction.from(estimate.high())));
                }
                table.add(row);
            }
        }
        return table;
    }

    @Override
    public Plot plot() {
        return odds.spreads().get(0).plot(title);
    }
}
