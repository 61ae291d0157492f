package io.github.psionics.hyperlite;

/** Whether a creature lives. Being wounded, unconscious or dying is the host game's business. */
public enum Status {
    /** Alive. */
    OK,
    /** Dead, and so unable to act or be healed. */
    DEAD
}
