package io.github.psionics.engine.exact;

import io.github.psionics.dice.Dice;
import io.github.psionics.odds.Budget;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What all the runs of one attempt at exact odds share. */
final class SolverContext {
    final WorkMeter meter;
    /** The creatures that something is known to read, by folded name. Other ones of many targets are only counted. */
    final Set<String> tracked = new HashSet<>();

    private final Map<Dice, DiceTotals> totalsByDice = new HashMap<>();

    SolverContext(Budget budget) {
        this.meter = new WorkMeter(budget);
    }

    DiceTotals totalsOf(Dice dice) {
        return totalsByDice.computeIfAbsent(dice, unseen -> new DiceTotals(unseen, meter));
    }
}
