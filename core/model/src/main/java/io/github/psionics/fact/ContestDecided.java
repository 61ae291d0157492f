package io.github.psionics.fact;

import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;

/**
 * Whether a check held against an opponent's number.
 *
 * @param who who rolled the check
 * @param purpose what the check was for
 * @param total what it came to
 * @param opponent who stood against it; the same creature, if its power was turned back on it
 * @param opposing the opponent's total
 * @param held whether the check won
 * @param rule what the opponent's number was for
 */
public record ContestDecided(
        String who, Clause purpose, int total, String opponent, int opposing, boolean held, Clause rule)
        implements Fact {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause HOLDS = CITED.host("contest.holds", "The roll of {0} holds against {1}{2}.");
    private static final Clause YIELDS = CITED.host("contest.yields", "The roll of {0} does not hold against {1}{2}.");
    private static final Clause HOLDS_OWN =
            CITED.host("contest.holds-own", "The power of {0} overcomes its own defence{2}.");
    private static final Clause YIELDS_OWN =
            CITED.host("contest.yields-own", "The power of {0} does not overcome its own defence{2}.");
    private static final Clause SCORE = CITED.host("contest.score", ": {0} to {1}");
    private static final Clause TIE_HOLDS = CITED.host("contest.tie-holds", ": both have {0}, and a tie is enough");
    private static final Clause TIE_YIELDS =
            CITED.host("contest.tie-yields", ": both have {0}, and a tie is not enough");

    @Override
    public Line.Topic topic() {
        return Line.Topic.VERDICT;
    }

    @Override
    public Message message() {
        return told(total == opposing ? (held ? TIE_HOLDS : TIE_YIELDS).with(total) : SCORE.with(total, opposing));
    }

    /** Returns the sentence that says who won, without the totals. */
    public Message withoutTotals() {
        return told("");
    }

    private Message told(Object score) {
        Clause sentence = who.equals(opponent) ? (held ? HOLDS_OWN : YIELDS_OWN) : (held ? HOLDS : YIELDS);
        return sentence.with(who, opponent, score);
    }
}
