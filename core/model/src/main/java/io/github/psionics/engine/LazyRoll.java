package io.github.psionics.engine;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.text.Clause;
import org.jspecify.annotations.Nullable;

/** A roll under exact odds. Each question narrows what its dice may have been, and forks only as far as it asks. */
final class LazyRoll extends JudgedRoll {
    final @Nullable LazyRoll earlier;

    private final BranchingBoard<?> board;
    private int low;
    private int high;
    // Null until a question has narrowed the roll, so that a re-run looks nothing up.
    private @Nullable Belief belief;

    LazyRoll(
            BranchingBoard<?> board,
            String who,
            Check check,
            Formula formula,
            Clause purpose,
            @Nullable LazyRoll earlier) {
        super(who, check, formula, purpose, null);
        this.board = board;
        this.earlier = earlier;
        this.low = formula.dice().minNatural();
        this.high = formula.dice().maxNatural();
    }

    private Belief belief() {
        return belief != null ? belief : board.throwsOf(formula.dice()).all;
    }

    @Override
    int natural() {
        if (low < high) {
            Fork fork = board.trail().retrace();
            low = board.valueAt(fork != null ? fork : board.openOver(belief()));
            high = low;
        }
        return low;
    }

    @Override
    boolean naturalAtLeast(long value) {
        if (value <= low || value > high) {
            return value <= low;
        }
        Fork fork = board.trail().retrace();
        return narrow(fork != null ? fork : open(belief().at((int) value, board.meter()))) == 1;
    }

    @Override
    boolean leadsBy(int lead, String opponent, Formula opposing, Clause purpose) {
        Fork fork = board.trail().retrace();
        long edge = (long) formula.bonus() - opposing.bonus() - lead;
        if (low < high) {
            return narrow(
                            fork != null
                                    ? fork
                                    : open(belief().against(board.throwsOf(opposing.dice()), edge, board.meter())))
                    == 1;
        }
        // With this roll known, it is only a question of the opponent's.
        if (fork == null) {
            Throws theirs = board.throwsOf(opposing.dice());
            Natural held = theirs.atMost(low + edge);
            fork = board.trail().open(new Natural[] {theirs.all.total.minus(held), held}, 0, 2, theirs.all.total, null);
        }
        return fork.way == 1;
    }

    @Override
    public int marginOver(String opponent, Formula opposing, Clause purpose) {
        if (low == high) {
            return Math.toIntExact((long) total() - board.naturalOf(opposing.dice()) - opposing.bonus());
        }
        long least = (long) low - opposing.dice().maxNatural();
        Fork fork = board.trail().retrace();
        int way = narrow(
                fork != null ? fork : open(belief().byMarginOver(board.throwsOf(opposing.dice()), board.meter())));
        return Math.toIntExact(least + way + formula.bonus() - opposing.bonus());
    }

    private Fork open(Belief.Split split) {
        return board.trail().open(split.weights, 0, split.weights.length, split.total, split.ways);
    }

    private int narrow(Fork fork) {
        Belief narrowed = fork.<Belief[]>lore()[fork.way];
        belief = narrowed;
        low = narrowed.low;
        high = narrowed.high;
        return fork.way;
    }
}
