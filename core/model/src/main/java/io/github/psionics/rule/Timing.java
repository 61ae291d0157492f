package io.github.psionics.rule;

/** How much of its actor's time an action takes. The host owns the action economy, so nothing is refused for it. */
public enum Timing {
    /** It takes none: it is book-keeping, or something that the host reports. */
    NONE,
    /** It answers something else, perhaps in another creature's turn. */
    REACTION,
    /** It leaves the actor its turn. */
    FREE,
    /** It is the main action of a turn. */
    STANDARD,
    /** It takes the whole turn. */
    FULL_ROUND,
    /** It takes minutes or more. */
    LONGER;

    /** Tells whether a creature can choose to take such an action within one turn of its own. */
    public boolean fitsInATurn() {
        return this == FREE || this == STANDARD || this == FULL_ROUND;
    }
}
