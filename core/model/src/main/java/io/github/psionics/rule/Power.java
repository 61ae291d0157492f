package io.github.psionics.rule;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.immutables.value.Value;

/**
 * Something that a creature can know. Its owner uses an {@link Activated} power, is offered a {@link Reaction} when
 * its trigger fires, and has the help of a {@link Passive} power without being asked. All three are looked up in the
 * rulebook in use, so {@code Rulebook.withPower} changes or adds any of them.
 */
public sealed interface Power<S extends Sheet<S>> extends Named {
    /** Returns the power that is used through one action, under that action's name. */
    static <S extends Sheet<S>> Activated<S> activated(ActionType<S> use) {
        return new Activated<>(use.id(), use.citation(), use.summary(), List.of(use));
    }

    /**
     * Starts a reaction, which needs a {@code question} and a {@code response}.
     *
     * <pre>{@code
     * Power.reaction("muffle", CITED, "Spend a breath to halve a song's damage.", STRUCK)
     *         .addRequirements(BREATH.cost(1, MUFFLING))
     *         .question(CITED.text("muffle.offer", "Does {0} muffle it?"))
     *         .response((singer, damage) -> damage / 2)
     *         .build();
     * }</pre>
     */
    static <S extends Sheet<S>, E> Reaction.Builder<S, E> reaction(
            String id, Citation citation, String summary, Trigger<S, E> trigger) {
        return new Reaction.Builder<S, E>()
                .id(id)
                .citation(citation)
                .summary(summary)
                .trigger(trigger);
    }

    /** Starts a passive power; give it hooks from {@link Trigger#hook}. */
    static <S extends Sheet<S>> Passive.Builder<S> passive(String id, Citation citation, String summary) {
        return new Passive.Builder<S>().id(id).citation(citation).summary(summary);
    }

    /** Returns the heading of the source that it comes from. */
    Citation citation();

    /** Returns what it does, in our own words. */
    String summary();

    /** Returns the actions that it gives. Several powers may share one, and a reaction or a passive may have none. */
    List<ActionType<S>> uses();

    /** Returns what a creature needs for a reaction to be offered or a hook to apply. Each use lists its own. */
    default List<Requirement<S>> requirements() {
        return List.of();
    }

    /** Returns how it fills gaps in the source. Each use lists its own readings. */
    default List<Clause> readings() {
        return List.of();
    }

    /** Returns the rule that keeps it going for another round, which {@link Upkeep#maintain} runs. */
    default Option<Rule<S>> upkeep() {
        return Option.none();
    }

    /** Applies the function for this case of power. */
    default <R> R fold(
            Function<Activated<S>, R> activated,
            Function<Reaction<S, ?>, R> reaction,
            Function<Passive<S>, R> passive) {
        if (this instanceof Activated<S> power) {
            return activated.apply(power);
        }
        return this instanceof Reaction<S, ?> power ? reaction.apply(power) : passive.apply((Passive<S>) this);
    }

    /** A power that its owner sets out to use. */
    final class Activated<S extends Sheet<S>> implements Power<S> {
        private final String id;
        private final Citation citation;
        private final String summary;
        private final List<ActionType<S>> uses;
        private final Option<Rule<S>> upkeep;

        /** Creates a power that needs no step to keep it going. */
        public Activated(String id, Citation citation, String summary, List<ActionType<S>> uses) {
            this(id, citation, summary, List.copyOf(uses), Option.none());
        }

        private Activated(
                String id, Citation citation, String summary, List<ActionType<S>> uses, Option<Rule<S>> upkeep) {
            this.id = id;
            this.citation = citation;
            this.summary = summary;
            this.uses = uses;
            this.upkeep = upkeep;
        }

        @Override
        public String id() {
            return id;
        }

        @Override
        public Citation citation() {
            return citation;
        }

        @Override
        public String summary() {
            return summary;
        }

        @Override
        public List<ActionType<S>> uses() {
            return uses;
        }

        @Override
        public Option<Rule<S>> upkeep() {
            return upkeep;
        }

        /** Returns its first use, by this actor. */
        public Action<S> by(String actor) {
            return uses.get(0).by(actor);
        }

        /** Returns this power with the rule that keeps it going for another round. */
        public Activated<S> keptUpBy(Rule<S> rule) {
            return new Activated<>(id, citation, summary, uses, Option.some(rule));
        }

        @Override
        public String toString() {
            return id;
        }
    }

    /**
     * A power that is offered wherever its trigger fires. A step that lists its id under {@code reactions} takes it
     * without asking.
     *
     * @param <E> the trigger's event
     */
    @ValueStyle.ForRules
    @Value.Immutable
    abstract sealed class Reaction<S extends Sheet<S>, E> implements Power<S> permits ImmutableReaction {
        Reaction() {}

        public abstract Trigger<S, E> trigger();

        /** Returns what a creature needs to be offered it. Costs among these are paid when it accepts. */
        @Override
        public abstract List<Requirement<S>> requirements();

        /** Returns the test of whether this creature can answer this event. It rolls no dice. */
        @Value.Default
        public BiPredicate<Creature<S>, E> when() {
            return (creature, event) -> true;
        }

        /** Returns what the player is asked. */
        public abstract Clause question();

        /** Returns the function that gives the arguments of the question, from {@code {1}} onward. */
        @Value.Default
        public BiFunction<Creature<S>, E, List<Object>> about() {
            return (creature, event) -> List.of();
        }

        /**
         * Returns the function that may put another question to a creature, such as whether to pay a higher price. If that
         * choice is no part of this reaction, a step that lists the reaction does not answer it.
         */
        @Value.Default
        public Function<Creature<S>, Option<Choice>> otherOffer() {
            return creature -> Option.none();
        }

        /** Returns what happens on a yes: the function gives the event as the reaction leaves it. */
        public abstract BiFunction<Creature<S>, E, E> response();

        /** Returns what it costs, in a phrase. By default that is what its requirements spend. */
        public final String cost() {
            return statedCost().orElseGet(needs()::costInWords);
        }

        abstract Optional<String> statedCost();

        /** Returns the rulings that its response can read. */
        public abstract List<Ruling<?>> rulings();

        @Override
        public abstract List<Clause> readings();

        @Value.Derived
        @Value.Auxiliary
        Requirements<S> needs() {
            return new Requirements<>(requirements());
        }

        /** Returns the question as a choice, for {@link Choice#followUp}. */
        @Value.Derived
        public Choice offer() {
            return Choice.reaction(id(), question());
        }

        public final Builder<S, E> toBuilder() {
            return new Builder<S, E>().from(this);
        }

        @Override
        public final String toString() {
            return id();
        }

        public static final class Builder<S extends Sheet<S>, E> extends ImmutableReaction.Builder<S, E> {
            Builder() {}

            /** Says what it costs in a phrase, where its requirements do not tell the whole of that. */
            public Builder<S, E> cost(String phrase) {
                return statedCost(phrase);
            }
        }
    }

    /** A power whose hooks apply, unasked, to every creature that meets its requirements. It pays any costs each time, unless it is down or the event is settled. */
    @ValueStyle.ForRules
    @Value.Immutable
    abstract sealed class Passive<S extends Sheet<S>> implements Power<S> permits ImmutablePassive {
        Passive() {}

        public abstract List<Trigger.Hook<S, ?>> hooks();

        /** Returns what its requirements spend each time, in a phrase. */
        public final String cost() {
            return needs().costInWords();
        }

        @Override
        public abstract List<Requirement<S>> requirements();

        @Override
        public abstract List<Clause> readings();

        @Value.Derived
        @Value.Auxiliary
        Requirements<S> needs() {
            return new Requirements<>(requirements());
        }

        public final Builder<S> toBuilder() {
            return new Builder<S>().from(this);
        }

        @Override
        public final String toString() {
            return id();
        }

        public static final class Builder<S extends Sheet<S>> extends ImmutablePassive.Builder<S> {
            Builder() {}
        }
    }
}
