package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;
import org.immutables.value.Value;

/** Under which rulings the dice bear a claim out. */
@ValueStyle
@Value.Immutable
public abstract sealed class ClaimSupport<S extends Sheet<S>> permits ImmutableClaimSupport {
    private static final Citation CITED = Source.LIBRARY.heading("Disputes");
    private static final Clause HOLDS = CITED.host("claim.holds", "The claim {0} holds under the rulings in force.");
    private static final Clause OTHERS =
            CITED.host("claim.others", "The claim {0} holds only under other rulings: {1}.");
    private static final Clause NONE = CITED.host("claim.none", "The claim {0} holds under no reading.");
    private static final Clause NONE_YET = CITED.host("claim.none-yet", "The claim {0} holds under no reading so far.");
    private static final Clause OR = CITED.host("claim.or", "; or {0}");
    private static final Clause FIRST = CITED.host("claim.first", "{0}");
    private static final int MOST_TOLD = 4;

    ClaimSupport() {}

    /** Tells whether it holds under the table's own rulings, whose result is then the only one in support. */
    public abstract boolean upheld();

    /** Returns the results in which it holds, fewest changes first. None changes a ruling needlessly. */
    public abstract List<Reading<S>> supporting();

    /** Returns the results that need more dice before anyone can tell. */
    public abstract List<Reading<S>> undecided();

    /** Tells whether every combination of the consulted rulings was tried and could be played. */
    public abstract boolean exhaustive();

    /** Returns the answer in a sentence, which quotes the claim in these words. */
    public final Message answer(String claim) {
        if (upheld() || supporting().isEmpty()) {
            return (upheld() ? HOLDS : undecided().isEmpty() && exhaustive() ? NONE : NONE_YET).with(claim);
        }
        List<Message> ways = new ArrayList<>();
        for (Reading<S> reading : supporting().subList(0, Math.min(supporting().size(), MOST_TOLD))) {
            List<String> settings = reading.changes().write().entrySet().stream()
                    .map(setting -> setting.getKey() + "=" + setting.getValue())
                    .toList();
            ways.add((ways.isEmpty() ? FIRST : OR).with(String.join(" ", settings)));
        }
        return OTHERS.with(claim, ways);
    }
}
