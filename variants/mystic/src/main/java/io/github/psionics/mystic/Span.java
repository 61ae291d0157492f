package io.github.psionics.mystic;

/** How long one use of an ability lasts. */
public enum Span {
    /** It is over at once. */
    INSTANT,
    /** It runs for {@link Ability#seconds}. */
    TIMED,
    /** It runs until its user stops, or is locked out of it. */
    CONCENTRATION
}
