package io.github.psionics.saga;

/** What a dead creature died of, which decides the powers that can bring it back. */
public enum DeathCause {
    /** Wounds that a surgeon could have closed. */
    WOUNDS,
    /** Wounds past any repair. */
    MANGLED,
    /** Poison. */
    POISON,
    /** Disease. */
    DISEASE,
    /** Old age. */
    AGE,
    /** Constitution lost to Burn Out. */
    BURN_OUT
}
