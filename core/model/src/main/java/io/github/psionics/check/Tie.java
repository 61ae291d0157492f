package io.github.psionics.check;

/** Who wins when the two sides of a comparison are equal. */
public enum Tie {
    /** The one who makes the check. */
    ACTOR,
    /** The opponent, or the number to be met. */
    DEFENDER;

    /** Returns by how much the actor must be ahead. */
    public int lead() {
        return this == ACTOR ? 0 : 1;
    }
}
