package io.github.psionics.hyperlite;

/** What the host has said of a creature's state. */
public enum Status {
    /** Alive and awake. */
    OK,
    /** Knocked out: it can be healed, but cannot act or resist. */
    UNCONSCIOUS,
    /** Dead: it can neither act nor be healed. */
    DEAD
}
