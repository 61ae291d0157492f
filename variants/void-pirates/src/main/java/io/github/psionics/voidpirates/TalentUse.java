package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.ValueStyle;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.immutables.value.Value;

/** One use of a talent as data and a function. The Action Roll and Strain are shared, so it states only its own. */
@ValueStyle
@Value.Immutable
abstract class TalentUse {
    static Builder builder(Talent talent, String id, String summary) {
        return new Builder().talent(talent).id(id).summary(summary);
    }

    static Power<PirateSheet> power(Talent talent, String summary, List<ActionType<PirateSheet>> uses) {
        return new Power.Activated<>(Names.of(talent), Headings.TABLE, summary, uses);
    }

    abstract Talent talent();

    abstract String id();

    abstract String summary();

    /** The TN where the source gives just one. */
    abstract OptionalInt tn();

    /** What the target opposes it with. */
    abstract Optional<Attribute> opposedBy();

    /** The flag that says whether the target resists, for a use that is a contest or else meets its TN. */
    abstract Optional<Param<Boolean>> resists();

    /** Whether the optional margin rule strengthens it. */
    @Value.Default
    boolean growsWithMargin() {
        return false;
    }

    abstract List<Param<?>> optional();

    abstract List<Quantity> results();

    abstract List<Ruling<?>> rulings();

    abstract List<Clause> readings();

    /** The test of whether it may be used so; it rolls nothing. */
    @Value.Default
    BiFunction<Creature<PirateSheet>, Action<PirateSheet>, Option<Refusal>> requirement() {
        return (psion, action) -> Option.none();
    }

    /** What a full or partial success does. */
    abstract Consumer<Attempt> effect();

    static final class Builder extends ImmutableTalentUse.Builder {
        ActionType<PirateSheet> action() {
            return new Activation(build()).describe();
        }
    }
}
