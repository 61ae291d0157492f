package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Action;
import io.github.psionics.ValueStyle;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.Attribute;
import io.github.psionics.voidpirates.PirateFields;
import io.github.psionics.voidpirates.PirateRulings;
import io.github.psionics.voidpirates.PirateSheet;
import io.github.psionics.voidpirates.Talent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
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

    /** Starts a use, which needs a summary and a usage, and ends with {@link Builder#onSuccess}. */
    public static Builder of(Talent talent, String id) {
        return new Builder().talent(talent).id(id).contestReplacesTn(false).growsWithMargin(false);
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
    abstract boolean contestReplacesTn();

    /** The line that explains the use's own TN, where the source does not plainly give it. */
    abstract Optional<Clause> tnReading();

    /** Whether the optional margin rule strengthens it. */
    abstract boolean growsWithMargin();

    abstract List<Param<?>> optional();

    abstract List<Quantity> results();

    abstract List<Ruling<?>> rulings();

    abstract List<Clause> readings();

    abstract List<ActionType.Guard<PirateSheet>> guards();

    /** What a full or partial success does. It returns false if that falls short, which makes it a failure. */
    abstract Predicate<Success> achieves();

    final boolean isOpposed(Creature<PirateSheet> psion, Action<PirateSheet> action) {
        return opposedIf().isPresent()
                ? opposedIf().get().test(psion, action)
                : opposedBy().isPresent();
    }

    private static boolean isResisted(Creature<PirateSheet> psion, Action<PirateSheet> action, Param<Boolean> resists) {
        // Saying that the target resists needs a target. Leaving the flag at its default does not.
        if (!action.get(resists) || !(action.has(resists) || action.has(Param.TARGET))) {
            return false;
        }
        action.require(Param.TARGET);
        Creature<PirateSheet> target = psion.table().target();
        if (target.isDown()) {
            target.note(NO_RESISTANCE);
        }
        return !target.isDown();
    }

    final ActionType<PirateSheet> toAction() {
        String summary = summary() + (tn().isPresent() ? " TN: " + tn().getAsInt() + "." : "");
        boolean needsTn = tn().isEmpty() && opposedBy().isEmpty();
        ActionType.Builder<PirateSheet> action = ActionType.<PirateSheet>builder(id(), Headings.TABLE, summary)
                .cost("1 Strain on a failure, and 2 on a fumble")
                .addAllRequired(needsTn ? List.of(ActionRoll.TN) : List.of())
                .addAllOptional(optional())
                .addAllOptional(needsTn ? List.of() : List.of(ActionRoll.TN))
                .addAllOptional(SHARED_PARAMS)
                .addAllResults(results())
                .addResults(ActionRoll.CRITICAL)
                .addAllRulings(rulings())
                .addRulings(PirateRulings.PARTIAL_STRAIN, PirateRulings.NATURAL_3)
                .addAllRulings(opposedBy().isPresent() ? List.of(PirateRulings.OPPOSED_TIE) : List.of())
                .addAllRulings(growsWithMargin() ? List.of(PirateRulings.EFFECT_MARGIN) : List.of())
                .readings(readings())
                .guards(guards())
                .requirements(requirements(talent()))
                .usage(usage())
                .secretWhen(taken -> !VISIBLE.contains(talent()) && !taken.get(ActionRoll.WITNESSED))
                .rule(new TalentRule(this));
        if (opposedIf().isPresent()) {
            action.addOptional(Param.TARGET);
        } else if (opposedBy().isPresent()) {
            action.addRequired(Param.TARGET);
        }
        return action.build();
    }

    public static final class Builder extends ImmutableTalentUse.Builder {
        /** Makes it a PER contest with a target that resists, as this flag says, and otherwise a roll against the TN. */
        public Builder contestIf(Param<Boolean> resists) {
            return opposedBy(Attribute.PER)
                    .contestReplacesTn(true)
                    .addOptional(resists)
                    .opposedIf((psion, action) -> isResisted(psion, action, resists));
        }

        /** Makes it an attack that the target opposes with AGL, and that armour lessens. */
        public Builder dodgeableAttack() {
            return usage(Usage.ATTACK)
                    .opposedBy(Attribute.AGL)
                    .growsWithMargin(true)
                    .addOptional(ActionRoll.ARMOUR)
                    .addResults(Quantity.DAMAGE, ActionRoll.ARMOUR_MET);
        }

        public Builder refusing(Clause refusal, BiPredicate<Creature<PirateSheet>, Action<PirateSheet>> when) {
            return addGuards(ActionType.Guard.of(refusal, when));
        }

        public ActionType<PirateSheet> onSuccess(Consumer<Success> effect) {
            return onSuccessThatMayFallShort(success -> {
                effect.accept(success);
                return true;
            });
        }

        public ActionType<PirateSheet> onSuccessThatMayFallShort(Predicate<Success> effect) {
            return achieves(effect).build().toAction();
        }
    }
}
