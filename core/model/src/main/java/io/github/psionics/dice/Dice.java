package io.github.psionics.dice;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.odds.NumericDistribution;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Some dice of one size, with a constant: {@code 2d6+1}. The <em>natural</em> value of a roll is what the kept dice
 * show, before the constant.
 *
 * <pre>{@code
 * Dice.parse("3d6kh2+1").roll(SeededDice.of(7));
 * Dice.of(100, 6).distribution().atLeast(400);
 * }</pre>
 */
public final class Dice {
    private static final int SHARED_COUNTS = 13;
    private static final int SHARED_SIDES = 101;
    // Rules name their dice as they go, so the usual ones are built once. A race only builds one twice.
    private static final @Nullable Dice[] SHARED = new Dice[SHARED_COUNTS * SHARED_SIDES];

    /** No dice at all: always 0, and never asked of a player. */
    public static final Dice NONE = of(0, 6);

    private final int count;
    private final int sides;
    private final int constant;
    private final Scoring scoring;
    private final Thrower thrower;
    private final int minNatural;
    private final int maxNatural;

    private Dice(int count, int sides, int constant, Scoring scoring) {
        this.count = count;
        this.sides = sides;
        this.constant = constant;
        this.scoring = scoring;
        this.thrower = new Thrower(count, sides, scoring);
        this.minNatural = scoring.lowest(count);
        this.maxNatural = scoring.highest(count, sides);
    }

    /**
     * Returns {@code count} dice of {@code sides} sides.
     *
     * @throws BadInputException if the count is negative, there are no sides, or either is past its limit
     */
    public static Dice of(long count, int sides) {
        if (count >= 0 && count < SHARED_COUNTS && sides > 0 && sides < SHARED_SIDES) {
            int slot = (int) count * SHARED_SIDES + sides;
            Dice shared = SHARED[slot];
            if (shared == null) {
                shared = new Dice((int) count, sides, 0, Scoring.SUM);
                SHARED[slot] = shared;
            }
            return shared;
        }
        if (count < 0 || sides < 1) {
            throw new BadInputException(
                    "dice need a count of 0 or more and at least 1 side, not " + count + "d" + sides);
        }
        Limits.require(count, Limits.DICE, "dice in a roll");
        Limits.require(sides, Limits.NUMBER, "sides on a die");
        return new Dice((int) count, sides, 0, Scoring.SUM);
    }

    /** Returns one die. */
    public static Dice die(int sides) {
        return of(1, sides);
    }

    /**
     * Reads notation as people type it: {@code 2d6+1}, {@code d20}, {@code d%}, {@code 3D}, {@code 1D-2},
     * {@code 3d6kh2}, {@code 2d20kl1}.
     *
     * @throws BadInputException if the text is not dice notation, or is past a limit
     */
    public static Dice parse(String notation) {
        return DiceNotation.parse(notation);
    }

    /** Returns these dice with {@code amount} added to the total. */
    public Dice plus(long amount) {
        Limits.require((long) Math.abs((double) constant + amount), Limits.NUMBER, "as the size of a roll's constant");
        return amount == 0 ? this : new Dice(count, sides, (int) (constant + amount), scoring);
    }

    /** Returns these dice, counting only the highest {@code kept}. */
    public Dice keepHighest(int kept) {
        return new Dice(count, sides, constant, scoring.keeping(kept, count, true));
    }

    /** Returns these dice, counting only the lowest {@code kept}. */
    public Dice keepLowest(int kept) {
        return new Dice(count, sides, constant, scoring.keeping(kept, count, false));
    }

    /** Returns these dice with each one worth its face less {@code amount}, and never less than 0. */
    public Dice eachLess(int amount) {
        return new Dice(count, sides, constant, scoring.reducing(amount));
    }

    /** Returns how many dice are thrown. */
    public int count() {
        return count;
    }

    /** Returns the number of sides on each die. */
    public int sides() {
        return sides;
    }

    /** Returns what is added to the natural value. */
    public int constant() {
        return constant;
    }

    /** Returns the lowest natural value. */
    public int minNatural() {
        return minNatural;
    }

    /** Returns the highest natural value. */
    public int maxNatural() {
        return maxNatural;
    }

    /** Tells whether the natural value is simply the sum of the faces, so that a total is enough to replay it. */
    public boolean isPlainSum() {
        return scoring.equals(Scoring.SUM);
    }

    /** Rolls, and returns the total with the constant. */
    public int roll(RandomGenerator generator) {
        return rollNatural(generator) + constant;
    }

    /** Rolls, and returns the natural value. It uses the generator exactly as {@link #rollFaces} does. */
    public int rollNatural(RandomGenerator generator) {
        return thrower.natural(generator);
    }

    /** Rolls, and returns each die's face. */
    public List<Integer> rollFaces(RandomGenerator generator) {
        int[] faces = thrower.faces(generator);
        Integer[] boxed = new Integer[faces.length];
        Arrays.setAll(boxed, die -> faces[die]);
        return List.of(boxed);
    }

    /** Returns the natural value of these faces, one for each die. */
    public int natural(List<Integer> faces) {
        int[] unboxed = new int[faces.size()];
        Arrays.setAll(unboxed, faces::get);
        return scoring.natural(unboxed);
    }

    /**
     * Counts the ways to throw each natural value, from {@link #minNatural} up.
     *
     * @throws LimitException if the count would take too long or too much memory
     */
    public List<BigInteger> ways() {
        return Ways.count(count, sides, scoring);
    }

    /**
     * Returns the exact distribution of the total.
     *
     * @throws LimitException if it would take too long or too much memory
     */
    public NumericDistribution distribution() {
        return NumericDistribution.consecutive(minNatural + constant, ways());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dice dice
                && count == dice.count
                && sides == dice.sides
                && constant == dice.constant
                && scoring.equals(dice.scoring);
    }

    @Override
    public int hashCode() {
        return ((count * 31 + sides) * 31 + constant) * 31 + scoring.hashCode();
    }

    /** Returns the notation, which {@link #parse} reads back. */
    @Override
    public String toString() {
        String thrown = count + "d" + sides + scoring.notation();
        return constant == 0 ? thrown : thrown + (constant > 0 ? "+" : "") + constant;
    }
}
