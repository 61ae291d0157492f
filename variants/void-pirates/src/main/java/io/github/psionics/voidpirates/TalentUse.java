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
import java.util.function.BiPredicate;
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

    /** Whether a target opposes this time, for a use that needs no target; absent if one always does. */
    abstract Optional<BiPredicate<Creature<PirateSheet>, Action<PirateSheet>>> opposedIf();

    /** Whether an opponent takes the place of the use's own TN. */
    @Value.Default
    boolean contestReplacesTn() {
        return false;
    }

    /** The line that explains the use's own TN, where the source does not plainly give it. */
    abstract Optional<Clause> tnReading();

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
        /** Makes it a PER contest with a target that resists, as this flag says, and otherwise a roll against the TN. */
        Builder contestIf(Param<Boolean> resists) {
            return opposedBy(Attribute.PER)
                    .contestReplacesTn(true)
                    .addOptional(resists)
                    .opposedIf((psion, action) -> {
                        if (action.has(resists) && action.get(resists)) {
                            action.require(Param.TARGET);
                        }
                        return action.has(Param.TARGET)
                                && action.get(resists)
                                && !psion.table().target().isDown();
                    });
        }

        ActionType<PirateSheet> action() {
            return new Activation(build()).describe();
        }
    }
}
