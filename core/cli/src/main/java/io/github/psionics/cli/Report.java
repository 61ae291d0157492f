package io.github.psionics.cli;

/** Odds in each of the forms that can be asked for. */
interface Report {
    /** Adds the readable answer. */
    void tell(Page page);

    /** Returns the figures for a spreadsheet, chances from 0 to 1. */
    Columns data();

    /** Returns the chart of the first measure. */
    Plot plot();
}
