package io.github.psionics.hyperlite;

/** The physical abilities, which damage lowers. */
public enum Ability {
    /** Strength. */
    STR,
    /** Agility. */
    AGI,
    /** Endurance, which also fuels every power. */
    END
}
