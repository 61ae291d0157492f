package io.github.psionics.engine.exact;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.engine.table.JudgedRoll;
import io.github.psionics.text.Clause;
import org.jspecify.annotations.Nullable;

/** A roll under exact odds. Each question narrows what its dice may have been, and forks only as far as it asks. */
final class LazyRoll extends JudgedRoll {
    final @Nullable LazyRoll earlier;

    private final BranchingTable<?> table;
    private int low;
    private int high;
    // Null until a question has narrowed the roll, so that a re-run looks nothing up.
    private @Nullable NarrowedRoll narrowing;

    LazyRoll(
            BranchingTable<?> table,
            String who,
            Check check,
            Formula formula,
            Clause purpose,
            @Nullable LazyRoll earlier) {
        super(who, check, formula, purpose);
        this.table = table;
        this.earlier = earlier;
        this.low = formula.dice().minNatural();
        this.high = formula.dice().maxNatural();
    }

    private NarrowedRoll narrowing() {
        return narrowing != null ? narrowing : table.totalsOf(formula.dice()).all;
    }

    @Override
    public int natural() {
        if (low < high) {
            Fork fork = table.path().retrace();
            low = table.valueAt(fork != null ? fork : table.openOver(narrowing()));
            high = low;
        }
        return low;
    }

    @Override
    protected boolean naturalAtLeast(long value) {
        if (value <= low || value > high) {
            return value <= low;
        }
        Fork fork = table.path().retrace();
        return narrow(fork != null ? fork : open(narrowing().at((int) value, table.meter()))) == 1;
    }

    @Override
    protected boolean leadsBy(int lead, String opponent, Formula opposing, Clause purpose) {
        Fork fork = table.path().retrace();
        long edge = (long) formula.bonus() - opposing.bonus() - lead;
        if (low < high) {
            return narrow(
                            fork != null
                                    ? fork
                                    : open(narrowing().against(table.totalsOf(opposing.dice()), edge, table.meter())))
                    == 1;
        }
        // With this roll known, it is only a question of the opponent's.
        if (fork == null) {
            DiceTotals theirs = table.totalsOf(opposing.dice());
            Natural held = theirs.atMost(low + edge);
            fork = table.path().open(new Natural[] {theirs.all.total.minus(held), held}, 0, 2, theirs.all.total, null);
        }
        return fork.way == 1;
    }

    @Override
    public int marginOver(String opponent, Formula opposing, Clause purpose) {
        if (low == high) {
            return Math.toIntExact((long) total() - table.naturalOf(opposing.dice()) - opposing.bonus());
        }
        long least = (long) low - opposing.dice().maxNatural();
        Fork fork = table.path().retrace();
        int way = narrow(
                fork != null ? fork : open(narrowing().byMarginOver(table.totalsOf(opposing.dice()), table.meter())));
        return Math.toIntExact(least + way + formula.bonus() - opposing.bonus());
    }

    private Fork open(NarrowedRoll.Split split) {
        return table.path().open(split.weights, 0, split.weights.length, split.total, split.ways);
    }

    private int narrow(Fork fork) {
        NarrowedRoll narrowed = fork.<NarrowedRoll[]>learned()[fork.way];
        narrowing = narrowed;
        low = narrowed.low;
        high = narrowed.high;
        return fork.way;
    }
}
