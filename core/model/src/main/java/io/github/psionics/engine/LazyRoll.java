package io.github.psionics.engine;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.text.Clause;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A roll under exact odds. Each question narrows what its dice may have been, and forks only as far as it asks. */
final class LazyRoll extends JudgedRoll {
    final @Nullable LazyRoll earlier;

    private final BranchingBoard<?> board;
    private int low;
    private int high;
    // Null until a question has narrowed the roll, so that a re-run looks nothing up.
    private @Nullable Belief belief;

    LazyRoll(BranchingBoard<?> board, String who, Check check, Clause purpose, @Nullable LazyRoll earlier) {
        super(who, check, check.formula(), purpose, null);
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
        if (fork == null) {
            Belief now = belief();
            fork = open(now.total(), now.between(low, (int) value - 1), now.between((int) value, high));
        }
        return narrow(fork) == 1;
    }

    @Override
    boolean leadsBy(int lead, String opponent, Formula opposing, Clause purpose) {
        Fork fork = board.trail().retrace();
        if (fork == null) {
            Throws theirs = board.throwsOf(opposing.dice());
            Natural all = theirs.all.total();
            long edge = (long) formula.bonus() - opposing.bonus() - lead;
            Belief now = current();
            fork = open(
                    now.total().times(all),
                    now.weighed(value -> all.minus(theirs.atMost(value + edge))),
                    now.weighed(value -> theirs.atMost(value + edge)));
        }
        return narrow(fork) == 1;
    }

    @Override
    public int marginOver(String opponent, Formula opposing, Clause purpose) {
        int least = low - opposing.dice().maxNatural();
        Fork fork = board.trail().retrace();
        if (fork == null) {
            Belief theirs = board.throwsOf(opposing.dice()).all;
            Belief now = current();
            Belief[] byMargin = new Belief[high - opposing.dice().minNatural() - least + 1];
            board.meter()
                    .charge((long) byMargin.length
                            * (high - low + 1)
                            * (1 + now.total().extraWords()));
            Arrays.setAll(byMargin, way -> now.weighed(value -> theirs.weight((long) value - least - way)));
            fork = open(now.total().times(theirs.total()), byMargin);
        }
        return Math.toIntExact((long) least + narrow(fork) + formula.bonus() - opposing.bonus());
    }

    private Belief current() {
        return low == high ? Belief.of(low, new Natural[] {Natural.ONE}) : belief();
    }

    private Fork open(Natural total, Belief... ways) {
        Natural[] weights = new Natural[ways.length];
        Arrays.setAll(weights, way -> ways[way].total());
        board.meter().charge((high - low) / 4 * (1L + total.extraWords()));
        return board.trail().open(weights, 0, weights.length, total, ways);
    }

    private int narrow(Fork fork) {
        belief = fork.<Belief[]>lore()[fork.way];
        low = belief.low();
        high = belief.high();
        return fork.way;
    }
}
