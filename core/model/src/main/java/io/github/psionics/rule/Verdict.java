package io.github.psionics.rule;

import io.github.psionics.Outcome;

/** What a rule returns: an {@link Outcome}, a {@link Refusal}, or an outcome that depends on a {@link Tally}. */
@FunctionalInterface
public interface Verdict {
    Outcome outcome();
}
