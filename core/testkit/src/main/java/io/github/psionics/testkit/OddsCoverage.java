package io.github.psionics.testkit;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * How much of a system the check of exact odds reached.
 *
 * @param compared the moves whose odds were compared with a replay of every roll
 * @param skipped the other moves, counted by the reason
 * @param actionsNeverCompared the actions of which no move that rolls dice was compared, though some were skipped
 */
public record OddsCoverage(int compared, Map<String, Integer> skipped, Set<String> actionsNeverCompared) {
    public OddsCoverage {
        skipped = Collections.unmodifiableMap(new TreeMap<>(skipped));
        actionsNeverCompared = Collections.unmodifiableSet(new TreeSet<>(actionsNeverCompared));
    }

    @Override
    public String toString() {
        return "the odds of " + compared + " moves equal a replay of every roll; skipped: " + skipped
                + "; actions never compared: " + actionsNeverCompared;
    }
}
