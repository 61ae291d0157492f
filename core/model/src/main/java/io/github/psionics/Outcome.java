package io.github.psionics;

import io.github.psionics.rule.Verdict;

/** How an action came out. */
public enum Outcome implements Verdict {
    /** It did all that it set out to. */
    SUCCESS,
    /** It did part of it. */
    PARTIAL,
    /** It was tried and achieved nothing. */
    FAILURE,
    /** It failed, and worse. */
    FUMBLE,
    /** The rules do not allow it; nothing was spent. */
    REFUSED;

    /** Returns {@link #SUCCESS} or {@link #FAILURE}. */
    public static Outcome of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }

    @Override
    public Outcome outcome() {
        return this;
    }
}
