package io.github.psionics.rule;

import io.github.psionics.Sheet;
import io.github.psionics.field.Named;
import io.github.psionics.text.Citation;
import java.util.List;
import java.util.function.Function;

/**
 * Something that a creature can know, sealed by how it starts. A variant fills a case with data and rules.
 *
 * @param <S> the system's sheet
 */
public sealed interface Power<S extends Sheet<S>> extends Named {
    /** Returns the power that is used through one action, under that action's name. */
    static <S extends Sheet<S>> Activated<S> activated(ActionType<S> use) {
        return new Activated<>(use.id(), use.citation(), use.summary(), List.of(use));
    }

    /** Returns the reaction that this action describes. The action's rule may simply refuse to be taken unprompted. */
    static <S extends Sheet<S>> Reaction<S> reaction(ActionType<S> use) {
        return new Reaction<>(use.id(), use.citation(), use.summary(), List.of(use));
    }

    /** Returns where it stands in its source. */
    Citation citation();

    /** Returns what it does, in our own words. */
    String summary();

    /** Returns the actions that it gives. Several powers may share one. */
    List<ActionType<S>> uses();

    /** Applies the function for how this power starts. */
    default <R> R fold(
            Function<Activated<S>, R> activated, Function<Reaction<S>, R> reaction, Function<Passive<S>, R> passive) {
        if (this instanceof Activated<S> power) {
            return activated.apply(power);
        }
        return this instanceof Reaction<S> power ? reaction.apply(power) : passive.apply((Passive<S>) this);
    }

    /**
     * A power that its owner sets out to use.
     *
     * @param <S> the system's sheet
     * @param id its name
     * @param citation where it stands
     * @param summary what it does
     * @param uses its actions
     */
    record Activated<S extends Sheet<S>>(String id, Citation citation, String summary, List<ActionType<S>> uses)
            implements Power<S> {
        /** Copies the uses. */
        public Activated {
            uses = List.copyOf(uses);
        }
    }

    /**
     * A power that another rule offers, through the {@link Choice#reaction} of the same id.
     *
     * @param <S> the system's sheet
     * @param id its name
     * @param citation where it stands
     * @param summary what it does
     * @param uses the actions that describe it
     */
    record Reaction<S extends Sheet<S>>(String id, Citation citation, String summary, List<ActionType<S>> uses)
            implements Power<S> {
        /** Copies the uses. */
        public Reaction {
            uses = List.copyOf(uses);
        }
    }

    /**
     * A power that works without being used, because other rules look for it.
     *
     * @param <S> the system's sheet
     * @param id its name
     * @param citation where it stands
     * @param summary what it does
     * @param uses any actions that it gives besides
     */
    record Passive<S extends Sheet<S>>(String id, Citation citation, String summary, List<ActionType<S>> uses)
            implements Power<S> {
        /** Copies the uses. */
        public Passive {
            uses = List.copyOf(uses);
        }
    }
}
