package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Refusal;
import io.vavr.control.Option;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * What an action would mean for its actor now: what a host shows on a button.
 *
 * @param <S> the system's sheet
 * @param action the action, whose type has the parameters, the rule in words and the cost in words
 * @param refusal why it is not allowed, if it is not
 * @param needs the parameters that must still be given; until then only the rules that do not read them were checked
 * @param costs what is paid before the first die or choice
 * @param chance the exact chance of {@code success} with default choices; absent if it is refused, lacks parameters or
 *     is too large to work out at once
 */
public record Prospect<S extends Sheet<S>>(
        Action<S> action, Option<Refusal> refusal, List<Param<?>> needs, List<Cost> costs, Option<BigFraction> chance) {
    /** Copies the lists. */
    public Prospect {
        needs = List.copyOf(needs);
        costs = List.copyOf(costs);
    }

    /** Tells whether nothing is known to forbid it. */
    public boolean isAllowed() {
        return refusal.isEmpty();
    }
}
