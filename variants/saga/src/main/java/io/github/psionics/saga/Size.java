package io.github.psionics.saga;

/** How large a creature or an object is, from the smallest up. */
public enum Size {
    /** An insect. */
    FINE,
    /** A mouse. */
    DIMINUTIVE,
    /** A cat. */
    TINY,
    /** A child. */
    SMALL,
    /** An adult. */
    MEDIUM,
    /** A horse. */
    LARGE,
    /** A truck. */
    HUGE,
    /** A house. */
    GARGANTUAN,
    /** A starship. */
    COLOSSAL
}
