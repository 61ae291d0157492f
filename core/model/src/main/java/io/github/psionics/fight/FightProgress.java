package io.github.psionics.fight;

import io.github.psionics.BadInputException;
import io.github.psionics.engine.fight.FightCursor;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.NumericMeasure;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.List;

/**
 * How far a fight has got. It is part of the scene, so it is saved and undone with the sheets.
 *
 * @param order who acts when
 * @param round how many rounds have begun
 * @param turns how many turns of this round have begun; 0 between rounds
 * @param entry how many entries of the open turn's tactics have been tried
 * @param eventful whether anyone has acted or let a chance go by, or any living creature has changed, in this round
 * @param healthMark everyone's health together, as it was last compared to see that the fight is getting anywhere
 * @param winner once the fight is over, a side, {@link #NONE} or {@link #UNDECIDED}
 */
public record FightProgress(
        List<String> order, int round, int turns, int entry, boolean eventful, long healthMark, Option<String> winner) {
    /** The winner when everyone is down. */
    public static final String NONE = "none";

    /** The winner when the rounds ran out, or no one could do anything more. */
    public static final String UNDECIDED = "undecided";

    /** The side that won, {@link #NONE} or {@link #UNDECIDED}. */
    public static final Measure<Object, String> WINNER =
            ending -> begun(ending, "winner").winner.getOrElse(UNDECIDED);

    /** The rounds begun. */
    public static final NumericMeasure<Object, Long> LENGTH =
            NumericMeasure.from(ending -> FightCursor.roundsOf(begun(ending, "length")));

    public FightProgress {
        order = List.copyOf(order);
    }

    private static FightProgress begun(Ending<?> ending, String measure) {
        Option<FightProgress> fight = ending.fight();
        if (fight.isEmpty()) {
            throw new BadInputException(Names.quote(measure) + " belongs to a fight, and there is none");
        }
        return fight.get();
    }

    /** Tells whether the fight is over. */
    public boolean isOver() {
        return winner.isDefined();
    }

    /** Returns this with another order. */
    public FightProgress withOrder(List<String> names) {
        return new FightProgress(names, round, turns, entry, eventful, healthMark, winner);
    }
}
