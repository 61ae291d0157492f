package io.github.psionics.dice;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.odds.NumericDistribution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Some dice and a constant: {@code 2d6+1d4+1}. The <em>natural</em> value of a roll is what the kept dice show, before
 * the constant. Faces are always listed in the order in which the dice are written.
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

    private final Term[] terms;
    private final int constant;
    private final int count;
    private final int minNatural;
    private final int maxNatural;
    // Nearly every roll is one term that is added, and this spares it a loop.
    private final @Nullable Thrower onlyThrower;

    private Dice(int constant, Term... terms) {
        int thrown = 0;
        int lowest = 0;
        int highest = 0;
        for (Term term : terms) {
            thrown += term.count;
            lowest += term.lowest();
            highest += term.highest();
        }
        Limits.require(thrown, Limits.DICE, "dice in a roll");
        this.terms = terms;
        this.constant = constant;
        this.count = thrown;
        this.minNatural = lowest;
        this.maxNatural = highest;
        this.onlyThrower = terms.length == 1 && terms[0].sign > 0 ? terms[0].thrower : null;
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
                shared = new Dice(0, new Term((int) count, sides, Scoring.SUM, 1));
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
        return new Dice(0, new Term((int) count, sides, Scoring.SUM, 1));
    }

    public static Dice die(int sides) {
        return of(1, sides);
    }

    /**
     * Reads notation as people type it: {@code 2d6+1}, {@code 9+2d6+1d4}, {@code d%}, {@code 1D-2}, {@code 4d6dl1},
     * {@code 2d20kh} or a bare {@code 3}.
     *
     * @throws BadInputException if the text is not dice notation, or is past a limit
     */
    public static Dice parse(String notation) {
        return DiceNotation.parse(notation);
    }

    /** Returns these dice with {@code amount} added to the total. */
    public Dice plus(long amount) {
        Limits.require((long) Math.abs((double) constant + amount), Limits.NUMBER, "as the size of a roll's constant");
        return amount == 0 ? this : new Dice((int) (constant + amount), terms);
    }

    /** Returns these dice and others, rolled together and added up. */
    public Dice plus(Dice others) {
        return joining(others, 1);
    }

    /** Returns these dice less others. The total may be negative. */
    public Dice minus(Dice others) {
        return joining(others, -1);
    }

    private Dice joining(Dice others, int sign) {
        List<Term> all = new ArrayList<>(List.of(terms));
        for (Term term : others.terms) {
            all.add(new Term(term.count, term.sides, term.scoring, term.sign * sign));
        }
        return of(all).plus(constant + (long) sign * others.constant);
    }

    private static Dice of(List<Term> terms) {
        terms.removeIf(term -> term.count == 0);
        return terms.isEmpty() ? NONE : new Dice(0, terms.toArray(new Term[0]));
    }

    /** Returns these dice, counting only the highest {@code kept} of each term. */
    public Dice keepHighest(int kept) {
        return scored(term -> term.scoring.keeping(kept, term.count, true));
    }

    /** Returns these dice, counting only the lowest {@code kept} of each term. */
    public Dice keepLowest(int kept) {
        return scored(term -> term.scoring.keeping(kept, term.count, false));
    }

    /** Returns these dice with each one worth its face less {@code amount}, and never less than 0. */
    public Dice eachLess(int amount) {
        return scored(term -> term.scoring.reducing(amount));
    }

    private Dice scored(Function<Term, Scoring> scoring) {
        Term[] scored = new Term[terms.length];
        Arrays.setAll(
                scored, at -> new Term(terms[at].count, terms[at].sides, scoring.apply(terms[at]), terms[at].sign));
        return new Dice(constant, scored);
    }

    /** Returns the dice that are left to throw after the first {@code thrown}, all counted and with no constant. */
    public Dice after(int thrown) {
        if (onlyThrower != null) {
            return of(count - thrown, terms[0].sides);
        }
        List<Term> left = new ArrayList<>();
        int passed = 0;
        for (Term term : terms) {
            passed += term.count;
            left.add(new Term(Math.max(0, Math.min(term.count, passed - thrown)), term.sides, Scoring.SUM, term.sign));
        }
        return of(left);
    }

    /** Returns how many dice are thrown. */
    public int count() {
        return count;
    }

    /** Returns the number of sides on the largest die. */
    public int sides() {
        int most = 0;
        for (Term term : terms) {
            most = Math.max(most, term.sides);
        }
        return most;
    }

    /** Returns the number of sides on one of the dice, counting from 0. */
    public int sidesOf(int die) {
        int passed = 0;
        for (Term term : terms) {
            passed += term.count;
            if (die < passed) {
                return term.sides;
            }
        }
        throw new IndexOutOfBoundsException(this + " has no die " + die);
    }

    /** Returns the face that a number printed on one of the dice stands for: 0 is 10 on a d10, and 00 is 100 on a d100. */
    public int faceShowing(int die, int printed) {
        int sides = sidesOf(die);
        return printed == 0 && (sides == 10 || sides == 100) ? sides : printed;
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

    /** Tells whether every face counts in full, so that a total is enough to replay the roll. */
    public boolean isPlainSum() {
        return Arrays.stream(terms).allMatch(term -> term.scoring.equals(Scoring.SUM));
    }

    /**
     * Returns some faces that give this natural value, for a roll of which only the total is known.
     *
     * @throws BadInputException if this is not a plain sum, or cannot come to that
     */
    public List<Integer> facesAddingUpTo(int natural) {
        if (!isPlainSum() || natural < minNatural || natural > maxNatural) {
            throw new BadInputException(this + " cannot add up to " + natural);
        }
        List<Integer> faces = new ArrayList<>();
        int spare = natural - minNatural;
        for (Term term : terms) {
            int share = Math.min(spare, term.highest() - term.lowest());
            spare -= share;
            for (int die = 0; die < term.count; die++) {
                faces.add((term.sign * (term.lowest() + share) + die) / term.count);
            }
        }
        return List.copyOf(faces);
    }

    /** Rolls, and returns the total with the constant. */
    public int roll(RandomGenerator generator) {
        return rollNatural(generator) + constant;
    }

    /** Rolls, and returns the natural value. It uses the generator exactly as {@link #rollFaces} does. */
    public int rollNatural(RandomGenerator generator) {
        return onlyThrower != null ? onlyThrower.natural(generator) : natural(rollFaces(generator));
    }

    /** Rolls, and returns each die's face. */
    public List<Integer> rollFaces(RandomGenerator generator) {
        if (onlyThrower != null && count > 0 && count <= 3) {
            // The usual few dice go straight into a list, with no array to copy.
            int[] few = onlyThrower.faces(generator);
            return count == 1
                    ? List.of(few[0])
                    : count == 2 ? List.of(few[0], few[1]) : List.of(few[0], few[1], few[2]);
        }
        Integer[] faces = new Integer[count];
        int thrown = 0;
        for (Term term : terms) {
            for (int face : term.thrower.faces(generator)) {
                faces[thrown++] = face;
            }
        }
        return List.of(faces);
    }

    /** Returns the natural value of these faces, one for each die. */
    public int natural(List<Integer> faces) {
        int natural = 0;
        int read = 0;
        for (Term term : terms) {
            int[] own = new int[term.count];
            for (int die = 0; die < own.length; die++) {
                own[die] = faces.get(read++);
            }
            natural += term.sign * term.scoring.natural(own);
        }
        return natural;
    }

    /**
     * Counts the ways to throw each natural value, from {@link #minNatural} up.
     *
     * @throws LimitException if the count would take too long or too much memory
     */
    public List<BigInteger> ways() {
        return terms.length == 1 ? terms[0].ways() : Ways.ofTerms(terms, this);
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
        return this == other
                || (other instanceof Dice dice && constant == dice.constant && Arrays.equals(terms, dice.terms));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(terms) * 31 + constant;
    }

    /** Returns the notation, which {@link #parse} reads back. */
    @Override
    public String toString() {
        if (constant != 0 && Arrays.equals(terms, NONE.terms)) {
            return Integer.toString(constant);
        }
        StringBuilder text = new StringBuilder();
        for (Term term : terms) {
            text.append(text.isEmpty() || term.sign < 0 ? "" : "+").append(term);
        }
        return constant == 0 ? text.toString() : text + (constant > 0 ? "+" : "") + constant;
    }
}
