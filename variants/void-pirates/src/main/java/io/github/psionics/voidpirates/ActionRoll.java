package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Trigger;
import io.github.psionics.text.Clause;
import java.util.List;

/**
 * The roll behind every use of a talent, and the parameters that all of them take.
 *
 * <pre>{@code Telekinesis.lift("vex").with(ActionRoll.TRANCE).with(ActionRoll.ATTRIBUTE, Attribute.STR)}</pre>
 */
public final class ActionRoll {
    /** The target number. */
    public static final Param<Integer> TN = Param.number(
            "tn",
            "The target number, in place of any that the use has: 8 is routine, 12 average, 18 difficult, 21 very difficult and 24 heroic.",
            0,
            Limits.NUMBER);

    /** The attribute to roll with. */
    public static final Param<Attribute> ATTRIBUTE = Param.of(
            "attribute",
            "The attribute to roll with, if the GM allows another than the talent's own.",
            Kind.oneOf(Attribute.class));

    /** Whether the psion is in a trance. */
    public static final Param<Boolean> TRANCE =
            Param.flag("trance", "Whether the psion has spent a round entering a trance, for +2.");

    /** Whether the psion is fighting without focus. */
    public static final Param<Boolean> UNFOCUSED_COMBAT =
            Param.flag("unfocusedCombat", "Whether the psion is fighting and unfocused, for -3.");

    /** What implants add. */
    public static final Param<Integer> CYBERNETICS =
            Param.number("cybernetics", "What implants add.", 0, 3).orElse(0);

    /** Whether anyone sees it. */
    public static final Param<Boolean> WITNESSED = Param.flag("witnessed", "Whether others see it, for -2.");

    /** Any other modifier. */
    public static final Param<Integer> MODIFIER = Param.number(
                    "modifier", "Any other modifier of the GM's.", -Limits.NUMBER, Limits.NUMBER)
            .orElse(0);

    /** Whether to spend a glimpse of the future on this roll. */
    public static final Param<Boolean> FORESIGHT = Param.flag(
            "foresight", "Whether to spend the bonus from a glimpse of the future, if there is one, on this roll.");

    /** Whether a fumble brings backlash. */
    public static final Param<Boolean> BACKLASH =
            Param.flag("backlash", "Whether the GM answers a fumble with backlash instead of doubling its Strain.");

    /** Whether the dice showed 18. */
    public static final Quantity CRITICAL =
            new Quantity("critical", "1 for a natural 18, whose benefit is the GM's to give.");

    /** A number of rounds. */
    public static final Quantity ROUNDS = new Quantity("rounds", "The rounds for which it lasts.");

    /** Fires for a creature that resists a mental attack, with the roll that it is about to make. */
    public static final Trigger<PirateSheet, Formula> RESISTING_MIND = Trigger.of("resisting-mind");

    /** Fires for a creature that opposes any talent, with the roll that it is about to make. */
    public static final Trigger<PirateSheet, Formula> OPPOSING = Trigger.of("opposing");

    static final List<Param<?>> PARAMS =
            List.of(TN, ATTRIBUTE, TRANCE, UNFOCUSED_COMBAT, CYBERNETICS, WITNESSED, MODIFIER, FORESIGHT, BACKLASH);

    static final List<Clause> READINGS = List.of(
            Headings.RESOLUTION.reading(
                    "reading.strain",
                    "A failure adds 1 Strain and a fumble 2, or 1 if the GM picks backlash. Strain changes no roll, and the host clears it.",
                    "The text names Strain and its doubling, and gives it no size, effect or cure."),
            Headings.RESOLUTION.reading(
                    "reading.half",
                    "A partial success halves the first total that the use rolls, or else its fixed figure, rounding down. Half of anything else, and the complication, are the GM's.",
                    "Halving both the size and the duration would leave a quarter."),
            Headings.RESOLUTION.reading(
                    "reading.opposed",
                    "With both a TN and an opponent, one roll must beat the opponent and is then graded against the TN. A plain contest has no partial success, and a defender's natural 3 or 18 is only a number.",
                    "The table names both tests for one roll, and a partial success is defined only by a TN."),
            Headings.RESOLUTION.reading(
                    "reading.attribute",
                    "A talent is rolled with the attribute in its table unless another is given. PSI is never added.",
                    "The text lets the player or the GM choose, and leaves PSI out of the sum."),
            Headings.RESOLUTION.reading(
                    "reading.focus",
                    "A trance counts as focus, so it cancels the penalty for combat. Being witnessed hinders the psionic roll itself.",
                    "No other focus is described, and both stand among the modifiers of that roll."),
            Headings.TABLE.reading(
                    "reading.repeats",
                    "A lasting effect that is gained twice does not add up: the larger size and the longer time hold. Surges of different attributes stand together, and all healing arrives.",
                    "The text has no rule for stacking, and a second success should not undo the first."),
            Headings.RESOLUTION.reading(
                    "reading.short",
                    "A roll that earns less than the distance or the mass that the host stated is a failure, and adds no Strain of its own.",
                    "It achieves nothing, but Strain is for missing the TN."),
            Headings.RESOLUTION.reading(
                    "reading.down",
                    "At 0 hit points or fewer a creature is down. It uses no talent, stops levitating, makes no roll to dodge and does not actively resist. Its mind still opposes what is always opposed, and what has a set time runs on.",
                    "The text leaves wounds to the host game, and only dodging and resisting are things that a creature does."),
            Headings.RESOLUTION.reading(
                    "reading.action",
                    "Using a talent is the main action of a turn.",
                    "The text gives no time for a use, and resolves it as any other Action Roll."),
            Headings.TABLE.reading(
                    "reading.round", "A round is 6 seconds.", "The host game says only that it is a few."));

    private static final Clause FOCUSED = Headings.RESOLUTION.reading(
            "roll.focused",
            "The trance of {0} counts as focus, so there is no penalty for combat.",
            "No other focus is described.");
    private static final Formula THREE_DICE = Formula.of(Dice.of(3, 6));

    private ActionRoll() {}

    /** Returns what a psion rolls, and spends foresight if the action asks for that. */
    static Formula forTalent(Creature<PirateSheet> psion, Talent talent, Action<PirateSheet> action) {
        PirateSheet sheet = psion.sheet();
        boolean trance = action.get(TRANCE);
        if (trance && action.get(UNFOCUSED_COMBAT)) {
            psion.note(FOCUSED);
        }
        return base(sheet, action.has(ATTRIBUTE) ? action.get(ATTRIBUTE) : talent.attribute())
                .plus("SRM", Talent.modifierOf(sheet.traits().rank(talent)))
                .plus("trance", trance ? 2 : 0)
                .plus("unfocused", !trance && action.get(UNFOCUSED_COMBAT) ? -3 : 0)
                .plus("cybernetics", action.get(CYBERNETICS))
                .plus("witnessed", action.get(WITNESSED) ? -2 : 0)
                .plus("situation", action.get(MODIFIER))
                .plus("foresight", action.get(FORESIGHT) ? Precognition.spendForesight(psion) : 0);
    }

    static Formula opposing(Creature<PirateSheet> target, Attribute attribute) {
        Formula formula = base(target.sheet(), attribute);
        return OPPOSING.fire(target, attribute == Attribute.PER ? RESISTING_MIND.fire(target, formula) : formula);
    }

    private static Formula base(PirateSheet sheet, Attribute attribute) {
        return THREE_DICE
                .plus(attribute.name(), sheet.modifier(attribute))
                .plus("GRM", sheet.traits().grm());
    }
}
