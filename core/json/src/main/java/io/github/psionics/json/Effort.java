package io.github.psionics.json;

import io.github.psionics.odds.Budget;
import java.util.function.DoubleConsumer;

/**
 * What may be spent on an answer.
 *
 * @param budget the work allowed for any ask; its listener hears what share of that, or of a simulation, is done
 * @param threads how many threads share a simulation; with more than one, a batch shares its short rolls too
 */
public record Effort(Budget budget, int threads) {
    /** Returns the standard budget, and a thread for each core. */
    public static Effort standard() {
        return new Effort(Budget.STANDARD, Runtime.getRuntime().availableProcessors());
    }

    /** Returns this with another budget, and that budget's listener. */
    public Effort withBudget(Budget allowed) {
        return new Effort(allowed, threads);
    }

    public Effort withThreads(int number) {
        return new Effort(budget, number);
    }

    /** Returns this with a listener that is told what share of the budget, or of the trials, is used. */
    public Effort withProgress(DoubleConsumer listener) {
        return withBudget(budget.withProgress(listener));
    }
}
