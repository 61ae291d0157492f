package io.github.psionics.voidpirates;

/** The five attributes of the host game. PSI is not among them, because it joins no roll. */
public enum Attribute {
    STR,
    AGL,
    HLTH,
    INT,
    PER;

    /** Returns the host game's modifier for a score: a third of it, rounded up. */
    public static int modifierOf(int score) {
        return (score + 2) / 3;
    }
}
