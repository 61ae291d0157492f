package io.github.psionics.check;

import io.github.psionics.BadInputException;
import io.github.psionics.dice.Dice;
import io.github.psionics.odds.NumericDistribution;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A roll that decides success, with a case for each way of judging it. A rule hands it to a creature and asks the {@link Roll} questions;
 * on its own it can be rolled with {@link #passes} or worked out with {@link #chance}.
 *
 * <pre>{@code Check.meet(Formula.of(Dice.of(2, 6)).plus("Psicraft", 2), 10).chance()  // 5/12}</pre>
 */
public sealed interface Check {
    /** Returns a check that passes on a total of {@code target} or more. */
    static Meet meet(Formula formula, int target) {
        return new Meet(formula, target);
    }

    /** Returns a check that reaches the highest of these rising thresholds that its total meets. */
    static Tiered tiers(Formula formula, List<Integer> thresholds) {
        return new Tiered(formula, thresholds);
    }

    /** Returns a check that passes when the dice come under a limit; {@link Tie#ACTOR} passes on the limit itself. */
    static RollUnder rollUnder(Dice dice, Formula limit, Tie tie) {
        return new RollUnder(Formula.of(dice), limit, tie);
    }

    /** Returns a contest against one opponent, who rolls when the result is first asked for. */
    static Opposed opposed(Formula formula, String opponent, Formula opposing, Tie tie) {
        return new Opposed(formula, Option.some(new Opponent(opponent, opposing)), tie);
    }

    /** Returns a contest whose opponents roll later, one by one, through {@link Roll#holdsAgainst}. Alone, it passes. */
    static Opposed opposed(Formula formula, Tie tie) {
        return new Opposed(formula, Option.none(), tie);
    }

    /** Returns a check that passes on a d100 of {@code percent} or less. */
    static Chance percent(int percent) {
        return new Chance(percent, 100);
    }

    /** Returns the check that needs no dice and always passes. */
    static Automatic automatic() {
        return new Automatic();
    }

    /** Returns what the actor rolls. */
    Formula formula();

    /** Tells whether this total passes, leaving any opponent aside. */
    boolean passesOn(long total);

    /** Rolls the check outside any scene. */
    default boolean passes(RandomGenerator generator) {
        return passesOn(formula().roll(generator));
    }

    /** Returns the exact chance of passing. */
    default BigFraction chance() {
        return formula().distribution().chance(this::passesOn);
    }

    /** Applies the function for this check's mechanic. */
    default <R> R fold(
            Function<Meet, R> meet,
            Function<Tiered, R> tiered,
            Function<RollUnder, R> rollUnder,
            Function<Opposed, R> opposed,
            Function<Chance, R> chance,
            Function<Automatic, R> automatic) {
        if (this instanceof Meet check) {
            return meet.apply(check);
        } else if (this instanceof Tiered check) {
            return tiered.apply(check);
        } else if (this instanceof RollUnder check) {
            return rollUnder.apply(check);
        } else if (this instanceof Opposed check) {
            return opposed.apply(check);
        } else if (this instanceof Chance check) {
            return chance.apply(check);
        }
        return automatic.apply((Automatic) this);
    }

    /** Passes on a total of {@code target} or more. */
    record Meet(Formula formula, int target) implements Check {
        @Override
        public boolean passesOn(long total) {
            return total >= target;
        }
    }

    /** Reaches one of several tiers. The thresholds are the lowest total of each, and must rise. */
    record Tiered(Formula formula, List<Integer> thresholds) implements Check {
        public Tiered {
            thresholds = List.copyOf(thresholds);
            boolean rising = !thresholds.isEmpty();
            for (int tier = 1; tier < thresholds.size(); tier++) {
                rising &= thresholds.get(tier - 1) < thresholds.get(tier);
            }
            if (!rising) {
                throw new BadInputException("thresholds must be one or more rising numbers, not " + thresholds);
            }
        }

        @Override
        public boolean passesOn(long total) {
            return total >= thresholds.get(0);
        }
    }

    /** Passes under a fixed limit, and with {@link Tie#ACTOR} on the limit itself. */
    record RollUnder(Formula formula, Formula limit, Tie tie) implements Check {
        public RollUnder {
            if (limit.dice().count() > 0) {
                throw new BadInputException("limit must be a fixed number, not " + limit);
            }
        }

        @Override
        public boolean passesOn(long total) {
            return total <= highestPass();
        }

        /** Returns the highest total that passes. */
        public int highestPass() {
            return limit.bonus() - tie.lead();
        }
    }

    /** Passes by rolling higher than an opponent, who is absent if not known when the actor rolls. */
    record Opposed(Formula formula, Option<Opponent> opponent, Tie tie) implements Check {
        @Override
        public boolean passesOn(long total) {
            return true;
        }

        @Override
        public boolean passes(RandomGenerator generator) {
            long total = formula.roll(generator);
            return opponent.isEmpty() || total - opponent.get().formula().roll(generator) >= tie.lead();
        }

        @Override
        public BigFraction chance() {
            if (opponent.isEmpty()) {
                return BigFraction.ONE;
            }
            NumericDistribution opposing = opponent.get().formula().distribution();
            return formula.distribution().chances().entrySet().stream()
                    .map(total -> total.getValue().multiply(opposing.atMost(total.getKey() - tie.lead())))
                    .reduce(BigFraction.ZERO, BigFraction::add);
        }
    }

    /** The other side of a contest. It need not be a creature of the scene. */
    record Opponent(String name, Formula formula) {}

    /** A flat chance that nothing modifies: one die, of which the lowest {@code passing} faces pass. */
    record Chance(int passing, int sides) implements Check {
        @Override
        public Formula formula() {
            return Formula.of(Dice.die(sides));
        }

        @Override
        public boolean passesOn(long total) {
            return total <= passing;
        }
    }

    /** Success without dice. */
    record Automatic() implements Check {
        @Override
        public Formula formula() {
            return Formula.of(Dice.NONE);
        }

        @Override
        public boolean passesOn(long total) {
            return true;
        }
    }
}
