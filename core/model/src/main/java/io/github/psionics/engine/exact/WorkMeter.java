package io.github.psionics.engine.exact;

import io.github.psionics.LimitException;
import io.github.psionics.odds.Budget;
import java.util.concurrent.CancellationException;

/**
 * Counts the work of one question against its budget. A unit stands for about a tenth of a microsecond or eight bytes
 * kept, so the one number bounds both time and memory.
 */
final class WorkMeter {
    static final int PER_RUN = 2;
    static final int PER_STATE = 60;
    static final int PER_EDGE = 4;
    static final int PER_CHANGED_SHEET = 24;
    static final int PER_EFFECT = 10;
    private static final int BETWEEN_CHECKS = 1 << 15;

    private final Budget budget;
    private long spent;
    private long nextCheck;

    WorkMeter(Budget budget) {
        this.budget = budget;
    }

    void charge(long units) {
        spent += units;
        if (spent > nextCheck) {
            check();
        }
    }

    /** Charges for multiplying or dividing two numbers of these sizes, {@code count} times. */
    void chargeProducts(long count, int words, int otherWords) {
        charge(count + count * (words + 1L) * (otherWords + 1L) / 32);
    }

    /** Charges for bringing fractions of this size to lowest terms, which is quadratic and slow. */
    void chargeReductions(long count, int words) {
        charge(count * words * (words + 8L));
    }

    private void check() {
        if (spent > budget.work()) {
            throw new LimitException("these exact odds are past the limit on work (a budget of " + budget.work()
                    + " units); use estimate or simulate, ask about less, or raise the budget");
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the odds were interrupted");
        }
        budget.progress().accept((double) spent / budget.work());
        nextCheck = Math.min(budget.work(), spent + BETWEEN_CHECKS);
    }
}
