package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Candidate;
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
@ValueStyle
@Value.Immutable
public abstract sealed class Prospect<S extends Sheet<S>> permits ImmutableProspect {
    Prospect() {}

    /** Starts the prospect of a menu row, for a host that adds rows of its own. */
    public static <S extends Sheet<S>> Builder<S> builder(Candidate<S> row) {
        return new Builder<S>().label(row.label()).action(row.action()).usage(row.usage());
    }

    /** Returns the id of the action, or of the spell or ability that this row stands for. */
    public abstract String label();

    /** Returns the action, aimed and ready to roll once it {@link #needs} nothing. */
    public abstract Action<S> action();

    /** Returns what it is for, whom it is for, and its range. */
    public abstract Usage usage();

    /** Returns why it is not allowed, if it is not. */
    @Value.Default
    public Option<Refusal> refusal() {
        return Option.none();
    }

    /** Returns the parameters that must still be given. Until then, the rule was checked only as far as it could be. */
    public abstract List<Param<?>> needs();

    /** Returns what is paid before the first die or choice. */
    public abstract List<Cost> costs();

    /**
     * Returns the exact chance of {@code success} with default choices. It is absent if the action is refused, lacks
     * parameters or is too large to work out at once.
     */
    @Value.Default
    public Option<BigFraction> chance() {
        return Option.none();
    }

    /**
     * Returns the exact mean of each number that it reports, counting 0 where it reports none. It is empty whenever
     * the chance is absent, and when only the chance could be worked out at once.
     */
    public abstract Map<Quantity, BigFraction> expected();

    /** Tells whether nothing is known to forbid it. */
    public final boolean isAllowed() {
        return refusal().isEmpty();
    }

    /** Tells whether it is allowed and lacks no parameter, so that its action can be rolled as it is. */
    public final boolean isReady() {
        return isAllowed() && needs().isEmpty();
    }

    public static final class Builder<S extends Sheet<S>> extends ImmutableProspect.Builder<S> {
        Builder() {}
    }
}
