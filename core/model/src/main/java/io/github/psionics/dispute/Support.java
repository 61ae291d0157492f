package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import java.util.List;

/**
 * Which readings bear a claim out.
 *
 * @param <S> the system's sheet
 * @param upheld whether it holds under the table's own rulings, which are then the one supporting reading
 * @param supporting the readings under which it holds, fewest changes first; none changes a ruling needlessly
 * @param undecided the readings that need more dice before anyone can tell
 * @param exhaustive whether every combination of the consulted rulings was accounted for
 */
public record Support<S extends Sheet<S>>(
        boolean upheld, List<Reading<S>> supporting, List<Reading<S>> undecided, boolean exhaustive) {
    /** Copies the lists. */
    public Support {
        supporting = List.copyOf(supporting);
        undecided = List.copyOf(undecided);
    }
}
