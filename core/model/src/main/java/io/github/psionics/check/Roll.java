package io.github.psionics.check;

import io.github.psionics.engine.table.JudgedRoll;
import io.github.psionics.text.Clause;

/**
 * A check that has been rolled. It answers questions, because exact odds branch only on what a rule asks: "does it
 * pass" is two cases where "what is the total" is eleven. Ask the narrowest question that the rule needs.
 *
 */
public sealed interface Roll permits JudgedRoll {
    /** Tells whether the check passes on its own terms. A known opponent rolls the first time this is asked. */
    boolean passes();

    /** Returns the highest threshold that a tiered check reaches, counting from 1, or 0 for none. */
    int tier();

    /** Tells whether the total is {@code total} or more. */
    boolean atLeast(long total);

    /** Tells whether the dice show exactly this, before any modifier. */
    boolean isNatural(int value);

    int total();

    /** Has an opponent roll against this roll now, and tells whether this one wins. Each call is a fresh roll. */
    boolean holdsAgainst(String opponent, Formula opposing, Tie tie, Clause purpose);

    /** Does what {@link #holdsAgainst} does, but explains no verdict, for a contest whose winner the players must not learn. */
    boolean holdsQuietlyAgainst(String opponent, Formula opposing, Tie tie, Clause purpose);

    /** Has an opponent roll against this roll now, and returns by how much this one is ahead; negative if behind. */
    int marginOver(String opponent, Formula opposing, Clause purpose);
}
