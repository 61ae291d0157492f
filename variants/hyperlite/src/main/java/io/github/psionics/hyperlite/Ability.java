package io.github.psionics.hyperlite;

/** The physical abilities, which damage lowers. */
public enum Ability {
    STR,
    AGI,
    /** Endurance, which also fuels every power. */
    END
}
