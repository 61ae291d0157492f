package io.github.psionics.cli.report;

import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Page;

/** Odds in each of the forms that can be asked for. */
public interface OddsReport {
    /** Adds the readable answer. */
    void tell(Page page);

    /** Returns the figures for a spreadsheet, chances from 0 to 1. */
    Columns data();

    /** Returns the chart of the first measure. */
    Plot plot();
}
