package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.engine.built.EngineBuilt;
import io.github.psionics.engine.built.ImmutableProspect;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.immutables.value.Value;

/**
 * What an action would mean for its actor now: what a host shows on a button. The action's type has the rule and the
 * cost in words, the parameters, and the time that it takes.
 */
@EngineBuilt
@Value.Immutable(copy = false)
public sealed interface Prospect<S extends Sheet<S>> permits ImmutableProspect {
    /** Returns the id of the action, or of the spell or ability that this row stands for. */
    String label();

    /** Returns the action, aimed and ready to roll once it {@link #needs} nothing. */
    Action<S> action();

    /** Returns what it is for, whom it is for, and its range. */
    Usage usage();

    /** Returns why it is not allowed, if it is not. */
    @Value.Default
    default Option<Refusal> refusal() {
        return Option.none();
    }

    /** Returns the parameters that must still be given. Until then, the rule was checked only as far as it could be. */
    List<Param<?>> needs();

    /** Returns what is paid before the first die or choice. */
    List<Cost> costs();

    /**
     * Returns the exact chance of {@code success} with default choices. It is absent if the action is refused, lacks
     * parameters or is too large to work out at once.
     */
    @Value.Default
    default Option<BigFraction> chance() {
        return Option.none();
    }

    /**
     * Returns the exact mean of each number that it reports, counting 0 where it reports none. It is empty whenever
     * the chance is absent, and when only the chance could be worked out at once.
     */
    Map<Quantity, BigFraction> expected();

    /** Tells whether nothing is known to forbid it. */
    default boolean isAllowed() {
        return refusal().isEmpty();
    }

    /** Tells whether it is allowed and lacks no parameter, so that its action can be rolled as it is. */
    default boolean isReady() {
        return isAllowed() && needs().isEmpty();
    }

    /** Tells whether it takes several targets at once. */
    default boolean takesMany() {
        return action().type().takes(Param.TARGETS);
    }
}
