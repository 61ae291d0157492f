package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.EffectKind;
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

/** What the talents add to a roll that the host is about to make. */
public final class Bonuses {
    /** What the roll is for. */
    public static final Param<Purpose> ROLL = Param.of(
                    "roll", "What the host's roll is for.", Kind.oneOf(Purpose.class))
            .orElse(Purpose.OTHER);

    /** The attribute that the roll uses. */
    public static final Param<Attribute> ATTRIBUTE = Param.of(
            "attribute",
            "The attribute that the roll uses, which an adrenaline surge may have raised.",
            Kind.oneOf(Attribute.class));

    /** What to add to the roll. */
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
            .addResults(BONUS)
            .addRulings(PirateRulings.EMPATHY_BONUS)
            .rule(Bonuses::resolve)
            .build();

    private Bonuses() {}

    /** Returns the claim of a creature's bonuses for one roll. */
    public static Action<PirateSheet> by(String actor, Purpose roll) {
        return ACTION.by(actor).with(ROLL, roll);
    }

    /** Uses up a bonus that serves one roll, and returns it; 0 if there was none. */
    static int spend(Creature<PirateSheet> creature, EffectKind kind) {
        int bonus = creature.effects().amount(kind);
        creature.lose(kind);
        return bonus;
    }

    private static Verdict resolve(Table<PirateSheet> table, Action<PirateSheet> action) {
        Creature<PirateSheet> actor = table.actor();
        int bonus = switch (action.get(ROLL)) {
            case INITIATIVE -> part(actor, "danger sense", spend(actor, PirateEffects.FOREWARNED));
            case PERCEPTION, RECON -> part(actor, "intuition", actor.effects().amount(PirateEffects.INTUITIVE));
            case AGAINST_DECEPTION, AGAINST_INTIMIDATE -> empathy(actor, PirateRulings.EmpathyBonus.RESISTING);
            case DECEPTION, INTIMIDATE -> empathy(actor, PirateRulings.EmpathyBonus.USING);
            case MENTAL_DEFENCE ->
                part(
                        actor,
                        "Mind Shield",
                        ActionRoll.RESISTING_MIND
                                .fire(actor, Formula.of(Dice.NONE))
                                .bonus());
            case OTHER -> 0;
        };
        if (action.has(ATTRIBUTE)) {
            bonus += part(actor, "adrenaline surge", MetabolismControl.surge(actor.sheet(), action.get(ATTRIBUTE)));
        }
        if (action.get(ActionRoll.FORESIGHT)) {
            bonus += part(actor, "foresight", Precognition.spendForesight(actor));
        }
        actor.note(TOTAL, bonus);
        table.report(BONUS, bonus);
        return Outcome.SUCCESS;
    }

    private static int empathy(Creature<PirateSheet> actor, PirateRulings.EmpathyBonus side) {
        if (!actor.effects().has(PirateEffects.ATTUNED)) {
            return 0;
        }
        PirateRulings.EmpathyBonus helped = actor.table().ruling(PirateRulings.EMPATHY_BONUS);
        return helped == side || helped == PirateRulings.EmpathyBonus.BOTH
                ? part(actor, "sensed emotions", actor.effects().amount(PirateEffects.ATTUNED))
                : 0;
    }

    private static int part(Creature<PirateSheet> actor, String source, int bonus) {
        if (bonus != 0) {
            actor.note(PART, bonus, Message.word(source));
        }
        return bonus;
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
