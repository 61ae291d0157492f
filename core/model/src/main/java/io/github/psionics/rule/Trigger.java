package io.github.psionics.rule;

import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A moment inside a rule at which powers can step in, such as a blow that is about to land. The rule fires it with an
 * event, each power that answers returns the event as it leaves it, and the rule goes on with the last one.
 *
 * <pre>{@code
 * static final Trigger<Singer, Integer> STRUCK = Trigger.of("struck");
 * int damage = STRUCK.fire(target, rolled);
 * }</pre>
 *
 * @param <E> the event, an immutable value
 */
public final class Trigger<S extends Sheet<S>, E> implements Named {
    private final String id;
    private final Predicate<E> settled;

    private Trigger(String id, Predicate<E> settled) {
        this.id = id;
        this.settled = settled;
    }

    /** Returns a new trigger. Powers refer to the object itself, so keep it in a constant. */
    public static <S extends Sheet<S>, E> Trigger<S, E> of(String id) {
        return of(id, event -> false);
    }

    /** Returns a new trigger that offers no further reaction once the event is settled, as a cancelled blow is. */
    public static <S extends Sheet<S>, E> Trigger<S, E> of(String id, Predicate<E> settled) {
        return new Trigger<>(id, settled);
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns a hook for a passive power, which changes the event without asking anyone. */
    public Hook<S, E> hook(BiFunction<Creature<S>, E, E> change) {
        return new Hook<>(this, change);
    }

    /**
     * Tells whether firing could change anything. It reads no sheet and allocates nothing. Ask it before you build an
     * event or go through many targets, which keeps both plain play and exact odds cheap.
     */
    public boolean mayBeAnswered(Table<S> table) {
        return (table.mayReact() && mayBeOffered(table))
                || isHooked(table.rulebook().passives());
    }

    private boolean mayBeOffered(Table<S> table) {
        List<Power.Reaction<S, ?>> reactions = table.rulebook().reactions();
        for (int index = 0; index < reactions.size(); index++) {
            if (mayBeTaken(reactions.get(index), table)) {
                return true;
            }
        }
        return false;
    }

    private boolean isHooked(List<Power.Passive<S>> passives) {
        for (int index = 0; index < passives.size(); index++) {
            if (isHookedBy(passives.get(index))) {
                return true;
            }
        }
        return false;
    }

    private boolean mayBeTaken(Power.Reaction<S, ?> reaction, Table<S> table) {
        return equals(reaction.trigger()) && table.mayAccept(reaction.offer());
    }

    private boolean isHookedBy(Power.Passive<S> power) {
        for (int index = 0; index < power.hooks().size(); index++) {
            if (equals(power.hooks().get(index).trigger())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Lets one creature's powers answer an event, and returns the event as they leave it. The hooks of its passive
     * powers come first, and then it is offered each reaction, both in the order of the rulebook in use.
     */
    public E fire(Creature<S> creature, E event) {
        E now = event;
        List<Power.Passive<S>> passives = creature.table().rulebook().passives();
        for (int index = 0; index < passives.size(); index++) {
            now = applyHooks(passives.get(index), creature, now);
        }
        List<Power.Reaction<S, ?>> reactions = creature.table().rulebook().reactions();
        for (int index = 0; index < reactions.size(); index++) {
            now = offer(reactions.get(index), creature, now);
        }
        return now;
    }

    @SuppressWarnings("unchecked") // A hook on this trigger has this trigger's type of event.
    private E applyHooks(Power.Passive<S> power, Creature<S> creature, E event) {
        E now = event;
        for (int index = 0; index < power.hooks().size(); index++) {
            Hook<S, ?> hook = power.hooks().get(index);
            if (equals(hook.trigger())
                    && power.needs().allow(creature.sheet())
                    && (power.needs().areFree() || isWorthPaying(creature, now))) {
                power.needs().pay(creature);
                now = ((Hook<S, E>) hook).change().apply(creature, now);
            }
        }
        return now;
    }

    private boolean isWorthPaying(Creature<S> creature, E event) {
        return !creature.isDown() && !settled.test(event);
    }

    @SuppressWarnings("unchecked") // A reaction to this trigger has this trigger's type of event.
    private E offer(Power.Reaction<S, ?> power, Creature<S> creature, E event) {
        if (!mayBeTaken(power, creature.table()) || !isWorthPaying(creature, event)) {
            return event;
        }
        Power.Reaction<S, E> reaction = (Power.Reaction<S, E>) power;
        if (!reaction.needs().allow(creature.sheet())
                || !reaction.when().test(creature, event)
                || !creature.accepts(
                        offerOf(reaction, creature),
                        reaction.about().apply(creature, event).toArray())) {
            return event;
        }
        reaction.needs().pay(creature);
        return reaction.response().apply(creature, event);
    }

    private Choice offerOf(Power.Reaction<S, E> reaction, Creature<S> creature) {
        Option<Choice> other = reaction.otherOffer().apply(creature);
        return other.isEmpty() ? reaction.offer() : other.get().offering(reaction.id());
    }

    @Override
    public String toString() {
        return id;
    }

    /** What a passive power does whenever a trigger fires for its owner. */
    public record Hook<S extends Sheet<S>, E>(Trigger<S, E> trigger, BiFunction<Creature<S>, E, E> change) {}
}
