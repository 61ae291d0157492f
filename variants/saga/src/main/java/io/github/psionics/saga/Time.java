package io.github.psionics.saga;

/** The action that a power takes. The host keeps the action economy; the library only reports this. */
public enum Time {
    /** A free action. */
    FREE("free action"),
    /** A reaction. */
    REACTION("reaction"),
    /** A standard action. */
    STANDARD("standard action"),
    /** A full-round action. */
    FULL_ROUND("full-round action");

    private final String phrase;

    Time(String phrase) {
        this.phrase = phrase;
    }

    /** Tells whether it lays the psion open to adjacent foes. */
    public boolean exposes() {
        return this == STANDARD || this == FULL_ROUND;
    }

    /** Returns its name in a sentence. */
    public String phrase() {
        return phrase;
    }
}
