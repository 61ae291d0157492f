package io.github.psionics.mystic;

/** The saving throw that an ability allows when it is used as an attack. */
public enum Save {
    /** It cannot be resisted, or is never an attack. */
    NONE,
    /** The target adds Will. */
    MIND,
    /** The target adds Toughness. */
    BODY
}
