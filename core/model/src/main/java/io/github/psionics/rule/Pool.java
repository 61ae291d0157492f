package io.github.psionics.rule;

import io.github.psionics.Sheet;
import io.github.psionics.field.NumberField;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Points on a sheet that are spent and regained, such as mana or experience.
 *
 * <pre>{@code
 * static final Pool<Singer> BREATH = Pool.of(Singer.BREATH, "breath", WINDED).upTo(singer -> 3);
 * ActionType.builder(...).addRequirements(BREATH.cost(1, SONG))
 * }</pre>
 */
public final class Pool<S extends Sheet<S>> {
    private static final Clause TOO_FEW =
            Source.LIBRARY.heading("Costs").host("pool.too-few", "{0} has {1} of the {2} {3} needed.");

    private final NumberField<S> field;
    private final String resource;
    private final Clause tooFew;
    private final ToIntFunction<S> most;

    private Pool(NumberField<S> field, String resource, Clause tooFew, ToIntFunction<S> most) {
        this.field = field;
        this.resource = resource;
        this.tooFew = tooFew;
        this.most = most;
    }

    /** Returns the pool that a field holds, with the word for its points and the library's own refusal. */
    public static <S extends Sheet<S>> Pool<S> of(NumberField<S> field, String resource) {
        return of(field, resource, TOO_FEW);
    }

    /** Returns a pool with its own refusal, in which {@code {1}} is the points in hand and {@code {2}} the price. */
    public static <S extends Sheet<S>> Pool<S> of(NumberField<S> field, String resource, Clause tooFew) {
        return new Pool<>(field, resource, tooFew, sheet -> field.max());
    }

    /** Returns this pool with a maximum for {@link #restore}. Without one it fills to the top of the field's range. */
    public Pool<S> upTo(ToIntFunction<S> maximum) {
        return new Pool<>(field, resource, tooFew, maximum);
    }

    /** Returns a fixed cost, which the library checks, spends and reports. The clause says what it pays for. */
    public Requirement<S> cost(int price, Clause reason) {
        return new Requirement<>(
                sheet -> field.get(sheet) >= price,
                sheet -> field.set(sheet, price),
                creature -> refusal(creature, price),
                new Price<>(this, price, reason));
    }

    /** Spends and reports a price that the rule has worked out. If there are too few points, it returns the refusal. */
    public Option<Refusal> spend(Creature<S> creature, long price, Clause reason) {
        int inHand = field.get(creature.sheet());
        if (inHand < price) {
            return Option.some(refusal(creature, price));
        }
        pay(creature, inHand, (int) Math.max(0, price), reason);
        return Option.none();
    }

    /** Spends and reports as much of a price as the creature has, and returns the shortfall. */
    public long take(Creature<S> creature, long price, Clause reason) {
        int inHand = field.get(creature.sheet());
        int paid = (int) Math.max(0, Math.min(price, inHand));
        pay(creature, inHand, paid, reason);
        return price - paid;
    }

    private void pay(Creature<S> creature, int inHand, int paid, Clause reason) {
        if (paid > 0) {
            creature.set(field.set(creature.sheet(), inHand - paid));
            creature.pays(paid, resource, reason);
        }
    }

    /** Takes points away with no report of a cost, as damage does, down to the bottom of the field's range. Returns how many are left. */
    public int lose(Creature<S> creature, long amount) {
        int left = (int) Math.max(field.min(), field.get(creature.sheet()) - amount);
        if (amount > 0) {
            creature.set(field.set(creature.sheet(), left));
        }
        return left;
    }

    /** Gives points back, up to the maximum, and returns how many. Points above the maximum are left alone. */
    public int restore(Creature<S> creature, long amount) {
        int regained = amount <= 0 ? 0 : (int) Math.min(amount, missing(creature.sheet()));
        if (regained > 0) {
            creature.set(field.set(creature.sheet(), field.get(creature.sheet()) + regained));
        }
        return regained;
    }

    /** Returns how many points the sheet is below its maximum. */
    public int missing(S sheet) {
        return Math.max(0, Math.min(most.applyAsInt(sheet), field.max()) - field.get(sheet));
    }

    private Refusal refusal(Creature<S> creature, long price) {
        return creature.refuse(tooFew, field.get(creature.sheet()), price, Message.word(resource));
    }

    /** A fixed cost from one pool. */
    record Price<S extends Sheet<S>>(Pool<S> pool, int points, Clause reason) {
        void takeFrom(Creature<S> creature) {
            pool.take(creature, points, reason);
        }

        /** Returns what it takes to afford this on top of those earlier prices that come from the same field. */
        Requirement<S> after(List<Price<S>> earlier) {
            int total = points;
            for (Price<S> price : earlier) {
                total += price.pool.field.equals(pool.field) ? price.points : 0;
            }
            return pool.cost(total, reason);
        }

        @Override
        public String toString() {
            return points + " " + pool.resource;
        }
    }
}
