package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Action;
import io.github.psionics.ValueStyle;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.Attribute;
import io.github.psionics.voidpirates.PirateEffects;
import io.github.psionics.voidpirates.PirateFields;
import io.github.psionics.voidpirates.PirateRulings;
import io.github.psionics.voidpirates.PirateSheet;
import io.github.psionics.voidpirates.Talent;
import io.vavr.control.Option;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.immutables.value.Value;

/** One use of a talent as data and a function. The Action Roll and Strain are shared, so it states only its own. */
@ValueStyle
@Value.Immutable
public abstract class TalentUse {
    public static final Clause UNKNOWN = Headings.CREATION.text("talent.unknown", "{0} does not have the talent {1}.");

    private static final Clause DAMPENED =
            Headings.TABLE.text("talent.dampened", "{0} is dampened, and can use no talent.");
    private static final Clause NO_RESISTANCE = Headings.RESOLUTION.reading(
            "roll.no-resistance", "{0} is down, and cannot resist.", "Resisting is something that a creature does.");
    private static final Requirement<PirateSheet> UNDAMPENED =
            Requirement.of(sheet -> !sheet.effects().has(PirateEffects.DAMPENED), sheet -> sheet, DAMPENED);
    private static final Set<Talent> VISIBLE =
            Set.of(Talent.TELEKINESIS, Talent.LEVITATION, Talent.ENERGY_MANIPULATION);
    private static final List<Param<?>> SHARED_PARAMS = List.of(
            ActionRoll.TN,
            ActionRoll.ATTRIBUTE,
            ActionRoll.TRANCE,
            ActionRoll.UNFOCUSED_COMBAT,
            ActionRoll.CYBERNETICS,
            ActionRoll.WITNESSED,
            ActionRoll.MODIFIER,
            ActionRoll.FORESIGHT,
            ActionRoll.BACKLASH);

    /** Returns what a creature needs for a talent to work. */
    public static List<Requirement<PirateSheet>> requirements(Talent talent) {
        return List.of(Requirement.knowing(PirateFields.TALENTS, talent.id(), UNKNOWN), UNDAMPENED);
    }

    public static Builder builder(Talent talent, String id, String summary) {
        return new Builder().talent(talent).id(id).summary(summary);
    }

    public static Power<PirateSheet> power(Talent talent, String summary, List<ActionType<PirateSheet>> uses) {
        return new Power.Activated<>(talent.id(), Headings.TABLE, summary, uses);
    }

    abstract Talent talent();

    abstract String id();

    abstract String summary();

    abstract Usage usage();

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
    BiFunction<Creature<PirateSheet>, Action<PirateSheet>, Option<Refusal>> refusal() {
        return (psion, action) -> Option.none();
    }

    /** What a full or partial success does. */
    abstract Consumer<Success> effect();

    public static final class Builder extends ImmutableTalentUse.Builder {
        /** Makes it a PER contest with a target that resists, as this flag says, and otherwise a roll against the TN. */
        public Builder contestIf(Param<Boolean> resists) {
            return opposedBy(Attribute.PER)
                    .contestReplacesTn(true)
                    .addOptional(resists)
                    .opposedIf((psion, action) -> {
                        if (action.has(resists) && action.get(resists)) {
                            action.require(Param.TARGET);
                        }
                        if (!action.has(Param.TARGET) || !action.get(resists)) {
                            return false;
                        }
                        Creature<PirateSheet> target = psion.table().target();
                        if (target.isDown()) {
                            target.note(NO_RESISTANCE);
                        }
                        return !target.isDown();
                    });
        }

        public ActionType<PirateSheet> action() {
            TalentUse use = build();
            String tn = use.tn().isPresent() ? " TN: " + use.tn().getAsInt() + "." : "";
            ActionType.Builder<PirateSheet> action = ActionType.<PirateSheet>builder(
                            use.id(), Headings.TABLE, use.summary() + tn)
                    .cost("1 Strain on a failure, and 2 on a fumble")
                    .addAllOptional(use.optional())
                    .addAllResults(use.results())
                    .addResults(ActionRoll.CRITICAL)
                    .addAllRulings(use.rulings())
                    .addRulings(PirateRulings.PARTIAL_STRAIN, PirateRulings.NATURAL_3)
                    .addAllReadings(use.readings())
                    .addAllRequirements(requirements(use.talent()))
                    .usage(use.usage())
                    .secretWhen(taken -> !VISIBLE.contains(use.talent()) && !taken.get(ActionRoll.WITNESSED))
                    .rule(new TalentRule(use));
            boolean needsTn = use.tn().isEmpty() && use.opposedBy().isEmpty();
            for (Param<?> param : SHARED_PARAMS) {
                if (needsTn && param.equals(ActionRoll.TN)) {
                    action.addRequired(param);
                } else {
                    action.addOptional(param);
                }
            }
            if (use.opposedIf().isPresent()) {
                action.addOptional(Param.TARGET);
            } else if (use.opposedBy().isPresent()) {
                action.addRequired(Param.TARGET);
            }
            if (use.opposedBy().isPresent()) {
                action.addRulings(PirateRulings.OPPOSED_TIE);
            }
            if (use.growsWithMargin()) {
                action.addRulings(PirateRulings.EFFECT_MARGIN);
            }
            return action.build();
        }
    }
}
