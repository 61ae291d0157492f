package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.FightProgress;
import io.vavr.control.Option;

/** The sheets and the last step's results, for a measure or a condition to read. By default no step was played. */
public interface Ending<S> {
    /** Returns how far a fight has got, if one has begun. */
    Option<FightProgress> fight();

    /**
     * Returns a creature's sheet.
     *
     * @throws BadInputException if there is no such creature
     */
    S sheet(String name);

    /** Tells whether any step has been played. */
    default boolean played() {
        return false;
    }

    /** Returns the last step's outcome; {@link Outcome#REFUSED} if there was none, since nothing was done. */
    default Outcome outcome() {
        return Outcome.REFUSED;
    }

    /** Returns one of the last step's numbers; 0 if it did not report it. */
    default long get(Quantity quantity) {
        return 0;
    }
}
