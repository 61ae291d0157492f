package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.voidpirates.PirateRulings.EmpathyBonus;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.Modifiers;
import io.github.psionics.voidpirates.mechanics.PirateEffects;

/** What the talents add to a roll that the host is about to make. */
public final class Bonuses {
    public static final Param<Purpose> ROLL = Param.of(
                    "roll", "What the host's roll is for.", Kind.oneOf(Purpose.class))
            .orElse(Purpose.OTHER);

    public static final Param<Attribute> ATTRIBUTE = Param.of(
            "attribute",
            "The attribute that the roll uses, which an adrenaline surge may have raised.",
            Kind.oneOf(Attribute.class));

    public static final Quantity BONUS = new Quantity("bonus", "What the talents add to the host's roll.");

    private static final Clause PART = Headings.TABLE.text("bonuses.part", "{0} adds {1} for {2}.");
    private static final Clause TOTAL = Headings.TABLE.reading(
            "bonuses.total",
            "Talents add {1} in all to this roll by {0}.",
            "Bonuses from different uses add up, as the other modifiers of a roll do.");

    static final ActionType<PirateSheet> ACTION = ActionType.<PirateSheet>builder(
                    "bonuses",
                    Headings.TABLE,
                    "The host is about to make a roll of its own: this reports what the talents add, and uses up danger sense on Initiative and foresight if asked to.")
            .addOptional(ROLL, ATTRIBUTE, ActionRoll.FORESIGHT)
            .timing(Timing.NONE)
            .whileDown(true)
            .secret(true)
            .addResults(BONUS)
            .addRulings(PirateRulings.EMPATHY_BONUS)
            .rule(Bonuses::resolve)
            .build();

    private Bonuses() {}

    public static Action<PirateSheet> by(String actor, Purpose roll) {
        return ACTION.by(actor).with(ROLL, roll);
    }

    private static Verdict resolve(Table<PirateSheet> table, Action<PirateSheet> action) {
        Creature<PirateSheet> actor = table.actor();
        Formula none = Formula.of(Dice.NONE);
        Formula forPurpose = switch (action.get(ROLL)) {
            case INITIATIVE -> none.plus("danger sense", Modifiers.spend(actor, PirateEffects.FOREWARNED));
            case PERCEPTION, RECON -> none.plus("intuition", actor.effects().amount(PirateEffects.INTUITIVE));
            case AGAINST_DECEPTION, AGAINST_INTIMIDATE ->
                none.plus("sensed emotions", empathy(actor, EmpathyBonus.RESISTING));
            case DECEPTION, INTIMIDATE -> none.plus("sensed emotions", empathy(actor, EmpathyBonus.USING));
            case MENTAL_DEFENCE -> ActionRoll.RESISTING_MIND.fire(actor, none);
            case OTHER -> none;
        };
        Formula all = Modifiers.forHost(actor, forPurpose, action);
        all.modifiers().forEach(part -> actor.note(PART, part.value(), Message.word(part.label())));
        actor.note(TOTAL, all.bonus());
        table.report(BONUS, all.bonus());
        return Outcome.SUCCESS;
    }

    private static int empathy(Creature<PirateSheet> actor, EmpathyBonus side) {
        if (!actor.effects().has(PirateEffects.ATTUNED)) {
            return 0;
        }
        EmpathyBonus helped = actor.table().ruling(PirateRulings.EMPATHY_BONUS);
        return helped == side || helped == EmpathyBonus.BOTH ? actor.effects().amount(PirateEffects.ATTUNED) : 0;
    }

    /** The rolls of the host game that a talent can help. */
    public enum Purpose {
        /** Initiative, which uses up danger sense. */
        INITIATIVE,
        /** Perception, which intuition helps. */
        PERCEPTION,
        /** Recon, which intuition helps. */
        RECON,
        /** Resisting Deception. {@link PirateRulings#EMPATHY_BONUS} says which side sensed emotions help. */
        AGAINST_DECEPTION,
        /** Resisting Intimidate. */
        AGAINST_INTIMIDATE,
        /** Deceiving another. */
        DECEPTION,
        /** Intimidating another. */
        INTIMIDATE,
        /** Resisting a mental attack of the host's, which Mind Shield helps. */
        MENTAL_DEFENCE,
        /** Any other roll. */
        OTHER
    }
}
