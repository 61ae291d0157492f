package io.github.psionics.rule;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;

/**
 * One rule, written once. Play, replay, explanation, exact odds and simulation all run this same function, perhaps
 * many times, so it keeps no state, takes dice and choices only from the table, and catches no runtime exception.
 */
@FunctionalInterface
public interface Rule<S extends Sheet<S>> {
    /** Resolves the action. It returns an {@link Outcome}, or a {@link Refusal} before any die is rolled. */
    Verdict resolve(Table<S> table, Action<S> action);
}
