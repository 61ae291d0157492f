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
    /** The creatures that something is known to read, by folded name. Other members of a crowd are only counted. */
    final Set<String> tracked = new HashSet<>();

    private final Map<Dice, DiceTotals> throwsByDice = new HashMap<>();

    SolverContext(Budget budget) {
        this.meter = new WorkMeter(budget);
    }

    DiceTotals throwsOf(Dice dice) {
        return throwsByDice.computeIfAbsent(dice, unseen -> new DiceTotals(unseen, meter));
    }
}
