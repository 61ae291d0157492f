package io.github.psionics.fight;

import io.github.psionics.ValueStyle;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** How far a fight has got. It is part of the scene, so it is saved and undone with the sheets. */
@ValueStyle
@Value.Immutable
public abstract sealed class FightProgress permits ImmutableFightProgress {
    /** The winner when everyone is down. */
    public static final String NONE = "none";

    /** The winner when the rounds ran out, or no one could do anything more. */
    public static final String UNDECIDED = "undecided";

    FightProgress() {}

    /** Starts the progress of a fight that is being restored from a host's own storage. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns who acts when. */
    public abstract List<String> order();

    /** Returns how many rounds have begun. */
    public abstract int round();

    /** Tells whether that round has yet to end. */
    public abstract boolean inRound();

    /** Returns how many of the order have begun their turns in this round; 0 between rounds. */
    public abstract int turns();

    /** Returns how many entries of the open turn's tactics have been tried. */
    public abstract int entry();

    /** Tells whether anyone has acted, rolled or let a chance go by, or any living creature has changed, in this round. */
    public abstract boolean eventful();

    /** Returns everyone's health together, as it was last compared to see that the fight is getting anywhere. */
    public abstract long healthMark();

    /** Returns, once the fight is over, a side, {@link #NONE} or {@link #UNDECIDED}. */
    public abstract Option<String> winner();

    /**
     * Returns the latest name of each creature that was renamed or has left during the fight, by every name that it has
     * had. It is empty for one who left, and whose name another was then given.
     */
    public abstract Map<String, String> renamed();

    public final boolean isOver() {
        return winner().isDefined();
    }

    /** Returns the round in which a creature's open turn falls, or else its next. */
    public final int roundOf(String creature) {
        return !inRound() || order().indexOf(creature) < turns() - 1 ? round() + 1 : round();
    }

    public static final class Builder extends ImmutableFightProgress.Builder {
        Builder() {}
    }
}
