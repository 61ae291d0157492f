package io.github.psionics.saga;

/** What a dead creature died of, which decides the powers that can bring it back. */
public enum DeathCause {
    /** Wounds that a surgeon could have closed. */
    WOUNDS,
    /** Wounds past any repair. */
    MANGLED,
    POISON,
    DISEASE,
    AGE,
    /** Constitution lost to Burn Out. */
    BURN_OUT
}
