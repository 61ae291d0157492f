package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.field.Quantity;

/**
 * Where play stands: the sheets, and what the last step came to. Measures and conditions read it.
 *
 * @param <S> the system's sheet
 */
public interface Ending<S> {
    /**
     * Returns a creature's sheet.
     *
     * @throws BadInputException if there is no such creature
     */
    S sheet(String name);

    /** Tells whether any step has been played. */
    boolean played();

    /** Returns the last step's outcome; {@link Outcome#REFUSED} if there was none, since nothing was done. */
    Outcome outcome();

    /** Returns one of the last step's numbers; 0 if it did not report it. */
    long get(Quantity quantity);
}
