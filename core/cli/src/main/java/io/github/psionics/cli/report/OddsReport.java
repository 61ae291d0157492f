package io.github.psionics.cli.report;

import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import java.util.List;

/** Odds in each of the forms that can be asked for. */
public sealed interface OddsReport permits DistributionReport, ComparisonReport {
    /** Reports an answer for each point of the axes' grid, or with no axis just one. */
    static OddsReport of(List<Axis> axes, List<? extends Answer.Predicted<?>> answers) {
        List<ScenarioOdds> odds = Data.each(answers, ScenarioOdds::of);
        return axes.isEmpty()
                ? new DistributionReport(odds.get(0))
                : new ComparisonReport(axes, answers.get(0).measures(), odds);
    }

    /** Adds the readable answer. */
    void tell(Page page);

    /** Returns the figures for a spreadsheet, chances from 0 to 1. */
    Columns data();

    /** Returns the chart of the first measure. */
    Plot plot(String title);
}
