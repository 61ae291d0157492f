package io.github.psionics.mystic;

/** What failed attempts have shut a creature out of. */
public enum Lock {
    /** Nothing. */
    NONE,
    /** The skill's abilities, until an hour has passed. */
    HOUR,
    /** Innate abilities as well, until it has rested for a day. */
    DAY
}
