package io.github.psionics.rule;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** One thing that can be done: its rule, and all that menus, help pages and JSON need to know about it. */
@ValueStyle.ForRules
@Value.Immutable
public abstract sealed class ActionType<S extends Sheet<S>> implements Named, Rule<S> permits ImmutableActionType {
    ActionType() {}

    /** Starts an action type with its kebab-case name, the heading that it comes from, and its rule in our words. */
    public static <S extends Sheet<S>> Builder<S> builder(String id, Citation citation, String summary) {
        return new Builder<S>().id(id).citation(citation).summary(summary);
    }

    @Override
    public abstract String id();

    /** Returns the heading of the source that it comes from. */
    public abstract Citation citation();

    /** Returns the rule in our own words. */
    public abstract String summary();

    /** Returns what it costs in time and resources, in a phrase. By default that is what its requirements spend. */
    public final String cost() {
        return statedCost().orElseGet(needs()::costInWords);
    }

    abstract Optional<String> statedCost();

    /** Returns what its actor needs and pays. These are checked, in order, before the rule runs. */
    public abstract List<Requirement<S>> requirements();

    /** Returns the tests that can refuse one use for its parameters. They run, in order, after the requirements. */
    public abstract List<Guard<S>> guards();

    /** Returns what it is for. By default a targeted action that reports damage attacks, and one that reports healing heals. */
    @Value.Default
    public Usage usage() {
        if (needsTarget() && results().contains(Quantity.DAMAGE)) {
            return Usage.ATTACK;
        }
        return results().contains(Quantity.HEALED) ? Usage.HEAL : Usage.OTHER;
    }

    /** Returns the function that gives its rows in a menu. By default it has one. */
    @Value.Default
    public Candidate.Rows<S> rows() {
        return (row, sheet, rules) -> List.of();
    }

    @Value.Default
    public boolean needsActor() {
        return true;
    }

    /** Returns how much of the actor's time it takes. */
    @Value.Default
    public Timing timing() {
        return Timing.STANDARD;
    }

    /** Tells whether a creature that is down may be its actor, as for a roll to recover. */
    @Value.Default
    public boolean whileDown() {
        return false;
    }

    /** Tells whether no one but the actor learns that it was done. */
    @Value.Default
    public boolean secret() {
        return false;
    }

    /** Returns the test of whether one use is secret, where that depends on its parameters. */
    @Value.Default
    public Predicate<Action<S>> secretWhen() {
        return action -> false;
    }

    /** Returns the parameters that must be given. */
    public abstract List<Param<?>> required();

    /** Returns the parameters that may be given. */
    public abstract List<Param<?>> optional();

    /** Returns the function that gives the further optional parameters that it takes for each power of the rulebook in use. */
    @Value.Default
    public Function<Power<S>, List<Param<?>>> optionalForPower() {
        return power -> List.of();
    }

    /** Returns the numbers that it can report. */
    public abstract List<Quantity> results();

    /** Returns the rulings that its rule can read. */
    public abstract List<Ruling<?>> rulings();

    /** Returns how its rule fills gaps in the source. */
    public abstract List<Clause> readings();

    /** Returns the rule alone. {@link #resolve} runs it after the requirements and the guards. */
    public abstract Rule<S> rule();

    @Value.Derived
    Requirements<S> needs() {
        return new Requirements<>(requirements());
    }

    /** Checks the requirements, pays the costs among them, asks the guards, and runs the rule. */
    @Override
    public final Verdict resolve(Table<S> table, Action<S> action) {
        Refusal unmet = needs().canRefuse() ? needs().checkAndPay(table.actor()) : null;
        for (int index = 0; unmet == null && index < guards().size(); index++) {
            unmet = guards().get(index).refusal(table.actor(), action).getOrNull();
        }
        return unmet != null ? unmet : rule().resolve(table, action);
    }

    /** Returns every parameter, the required ones first. */
    @Value.Derived
    public List<Param<?>> params() {
        List<Param<?>> all = new ArrayList<>(required());
        all.addAll(optional());
        return List.copyOf(all);
    }

    /** Tells whether it has a parameter of this one's name. */
    public final boolean takes(Param<?> param) {
        for (Param<?> own : params()) {
            if (own.id().equals(param.id())) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether it can be aimed: it takes {@code target} or {@code targets}. */
    public final boolean takesTarget() {
        return takes(Param.TARGET) || takes(Param.TARGETS);
    }

    /** Tells whether it must be aimed. */
    public final boolean needsTarget() {
        return Names.has(Param.TARGET.id(), required()) || Names.has(Param.TARGETS.id(), required());
    }

    public final Action<S> by(String actor) {
        return Action.of(this).by(actor);
    }

    public final Builder<S> toBuilder() {
        return new Builder<S>().from(this);
    }

    /** A rule is a function, so an action type equals only itself. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return id().hashCode();
    }

    @Override
    public final String toString() {
        return id();
    }

    /** Says why an actor may not take an action as it is given, if there is a reason. It changes nothing and rolls no dice. */
    @FunctionalInterface
    public interface Guard<S extends Sheet<S>> {
        Option<Refusal> refusal(Creature<S> actor, Action<S> action);

        /** Returns the guard that refuses with this clause when a test holds. */
        static <S extends Sheet<S>> Guard<S> of(Clause refusal, BiPredicate<Creature<S>, Action<S>> when) {
            return (actor, action) -> when.test(actor, action) ? Option.some(actor.refuse(refusal)) : Option.none();
        }
    }

    public static final class Builder<S extends Sheet<S>> extends ImmutableActionType.Builder<S> {
        Builder() {}

        /** Says what it costs in a phrase, where its requirements do not tell the whole of that. */
        public Builder<S> cost(String phrase) {
            return statedCost(phrase);
        }

        /** Marks it as creation, training or the like: a menu leaves it out in a combat, and other players do not see it. */
        public Builder<S> downtime(Timing timing) {
            return timing(timing).usage(Usage.DOWNTIME).secret(true);
        }

        /** Adds a guard that refuses with this clause when a test holds. */
        public Builder<S> refusing(Clause refusal, BiPredicate<Creature<S>, Action<S>> when) {
            return addGuards(Guard.of(refusal, when));
        }

        /** Builds the action, and returns the power that is used through it alone. */
        public Power.Activated<S> toPower() {
            return Power.activated(build());
        }
    }
}
