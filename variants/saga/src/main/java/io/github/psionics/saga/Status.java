package io.github.psionics.saga;

/** Whether a creature is alive, awake and sane. */
public enum Status {
    /** All three. */
    OK,
    /** Alive, and unable to act. */
    UNCONSCIOUS,
    DEAD,
    /** Driven mad by Burn Out: the GM's to play, and free of the suite's limits. */
    FERAL
}
