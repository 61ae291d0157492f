package io.github.psionics.check;

import io.github.psionics.LimitException;
import io.github.psionics.dice.Dice;
import io.github.psionics.odds.NumericDistribution;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Dice and labelled modifiers, so that a total can explain itself.
 *
 * <pre>{@code Formula.of(Dice.of(2, 6)).plus("Psicraft", 1).plus("Wis", 1)}</pre>
 */
public final class Formula {
    private static final int LARGEST_BONUS = 1_000_000_000;

    private final Dice dice;
    private final int bonus;
    // The last modifier, and the formula before it: adding one is a single small object.
    private final String label;
    private final @Nullable Formula before;

    private Formula(Dice dice, int bonus, String label, @Nullable Formula before) {
        this.dice = dice;
        this.bonus = bonus;
        this.label = label;
        this.before = before;
    }

    public static Formula of(Dice dice) {
        return new Formula(dice, dice.constant(), "", null);
    }

    /** Returns a number that needs no dice, such as a score to roll under or a total that is already known. */
    public static Formula fixed(String label, long value) {
        return of(Dice.NONE).plus(label, value);
    }

    /**
     * Returns this formula with one more modifier. A modifier of 0 is left out.
     *
     * @throws LimitException if the modifiers together pass a thousand million
     */
    public Formula plus(String label, long value) {
        if (value == 0) {
            return this;
        }
        long sum = bonus + value;
        if (sum > LARGEST_BONUS || sum < -LARGEST_BONUS) {
            throw new LimitException("the modifier " + label + " (" + value + ") takes a roll past the limit of "
                    + LARGEST_BONUS + " either way");
        }
        return new Formula(dice, (int) sum, label, this);
    }

    public Dice dice() {
        return dice;
    }

    /** Returns everything that is added to the natural value: the modifiers and the dice's own constant. */
    public int bonus() {
        return bonus;
    }

    /** Returns the modifiers in the order they were added. */
    public List<Modifier> modifiers() {
        if (before == null) {
            return List.of();
        }
        Deque<Modifier> modifiers = new ArrayDeque<>();
        for (Formula part = this; part.before != null; part = part.before) {
            modifiers.addFirst(new Modifier(part.label, part.bonus - part.before.bonus));
        }
        return List.copyOf(modifiers);
    }

    /** Rolls, and returns the total. */
    public int roll(RandomGenerator generator) {
        return dice.rollNatural(generator) + bonus;
    }

    /** Returns the exact distribution of the total. */
    public NumericDistribution distribution() {
        return NumericDistribution.consecutive((long) dice.minNatural() + bonus, dice.ways());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula formula
                && dice.equals(formula.dice)
                && modifiers().equals(formula.modifiers());
    }

    @Override
    public int hashCode() {
        return dice.hashCode() * 31 + bonus;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(dice.toString());
        for (Modifier modifier : modifiers()) {
            text.append(modifier.value() < 0 ? " - " : " + ").append(Math.abs((long) modifier.value()));
            text.append(" (").append(modifier.label()).append(')');
        }
        return text.toString();
    }

    /** One part of a total, labelled with what it comes from, such as {@code Psicraft}. */
    public record Modifier(String label, int value) {}
}
