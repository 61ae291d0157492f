package io.github.psionics.mystic;

/** What sort of thing a target is, which decides whether it gets a saving throw. */
public enum Nature {
    /** Something alive or animated. It saves. */
    ANIMATE,
    /** A mundane thing. It gets no save. */
    OBJECT,
    /** A thing that is enchanted or warded. It saves. */
    MAGICAL_OBJECT
}
