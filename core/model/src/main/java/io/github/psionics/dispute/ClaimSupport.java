package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * Which readings bear a claim out.
 *
 * @param upheld whether it holds under the table's own rulings, which are then the one supporting reading
 * @param supporting the readings under which it holds, fewest changes first; none changes a ruling needlessly
 * @param undecided the readings that need more dice before anyone can tell
 * @param exhaustive whether every combination of the consulted rulings was tried and could be played
 */
public record ClaimSupport<S extends Sheet<S>>(
        boolean upheld, List<Reading<S>> supporting, List<Reading<S>> undecided, boolean exhaustive) {
    private static final Citation CITED = Source.LIBRARY.heading("Disputes");
    private static final Clause HOLDS = CITED.host("claim.holds", "The claim {0} holds under the rulings in force.");
    private static final Clause OTHERS =
            CITED.host("claim.others", "The claim {0} holds only under other rulings: {1}.");
    private static final Clause NONE = CITED.host("claim.none", "The claim {0} holds under no reading.");
    private static final Clause NONE_YET = CITED.host("claim.none-yet", "The claim {0} holds under no reading so far.");
    private static final Clause OR = CITED.host("claim.or", "; or {0}");
    private static final Clause FIRST = CITED.host("claim.first", "{0}");
    private static final int MOST_TOLD = 4;

    public ClaimSupport {
        supporting = List.copyOf(supporting);
        undecided = List.copyOf(undecided);
    }

    /** Returns the answer in a sentence, which quotes the claim in these words. */
    public Message answer(String claim) {
        if (upheld || supporting.isEmpty()) {
            return (upheld ? HOLDS : undecided.isEmpty() && exhaustive ? NONE : NONE_YET).with(claim);
        }
        List<Message> ways = new ArrayList<>();
        for (Reading<S> reading : supporting.subList(0, Math.min(supporting.size(), MOST_TOLD))) {
            List<String> settings = reading.changes().write().entrySet().stream()
                    .map(setting -> setting.getKey() + "=" + setting.getValue())
                    .toList();
            ways.add((ways.isEmpty() ? FIRST : OR).with(String.join(" ", settings)));
        }
        return OTHERS.with(claim, ways);
    }
}
