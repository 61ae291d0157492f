package io.github.psionics.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dice of one size within a roll, such as the {@code -1d4} of {@code 2d6-1d4}. */
final class Term {
    final int count;
    final int sides;
    final Scoring scoring;
    /** 1 if the dice are added, and -1 if they are taken off. */
    final int sign;

    final Thrower thrower;

    Term(int count, int sides, Scoring scoring, int sign) {
        this.count = count;
        this.sides = sides;
        this.scoring = scoring;
        this.sign = sign;
        this.thrower = new Thrower(count, sides, scoring);
    }

    int lowest() {
        return sign > 0 ? scoring.lowest(count) : -scoring.highest(count, sides);
    }

    int highest() {
        return sign > 0 ? scoring.highest(count, sides) : -scoring.lowest(count);
    }

    /** Counts the throws that give each value, from the lowest up. */
    List<BigInteger> ways() {
        List<BigInteger> ways = Ways.count(count, sides, scoring);
        if (sign > 0) {
            return ways;
        }
        List<BigInteger> reversed = new ArrayList<>(ways);
        Collections.reverse(reversed);
        return List.copyOf(reversed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Term term
                && count == term.count
                && sides == term.sides
                && sign == term.sign
                && scoring.equals(term.scoring);
    }

    @Override
    public int hashCode() {
        return ((count * 31 + sides) * 31 + scoring.hashCode()) * sign;
    }

    @Override
    public String toString() {
        return (sign < 0 ? "-" : "") + count + "d" + sides + scoring.notation();
    }
}
