package io.github.psionics.voidpirates;

import io.github.psionics.check.Formula;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Trigger;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import java.util.List;

/**
 * The roll behind every use of a talent, with the parameters, results and triggers that the uses share.
 *
 * <pre>{@code Telekinesis.lift("vex").with(ActionRoll.TRANCE).with(ActionRoll.ATTRIBUTE, Attribute.STR)}</pre>
 */
public final class ActionRoll {
    public static final Param<Integer> TN = Param.count(
            "tn",
            "The target number, in place of any that the use has: 8 is routine, 12 average, 18 difficult, 21 very difficult and 24 heroic.");

    public static final Param<Attribute> ATTRIBUTE = Param.of(
            "attribute",
            "The attribute to roll with, if the GM allows another than the talent's own.",
            Kind.oneOf(Attribute.class));

    public static final Param<Boolean> TRANCE =
            Param.flag("trance", "Whether the psion has spent a round entering a trance, for +2.");

    public static final Param<Boolean> UNFOCUSED_COMBAT =
            Param.flag("unfocusedCombat", "Whether the psion is fighting and unfocused, for -3.");

    public static final Param<Integer> CYBERNETICS =
            Param.number("cybernetics", "What implants add.", 0, 3).orElse(0);

    public static final Param<Boolean> WITNESSED = Param.flag("witnessed", "Whether others see it, for -2.");

    public static final Param<Integer> MODIFIER =
            Param.signed("modifier", "Any other modifier of the GM's.").orElse(0);

    public static final Param<Boolean> FORESIGHT = Param.flag(
            "foresight", "Whether to spend the bonus from a glimpse of the future, if there is one, on this roll.");

    public static final Param<Boolean> BACKLASH =
            Param.flag("backlash", "Whether the GM answers a fumble with backlash instead of doubling its Strain.");

    public static final Param<Integer> ARMOUR = Param.count(
                    "armour", "The target's armour, which is taken off the damage.")
            .orElse(0);

    public static final Quantity ARMOUR_MET = new Quantity("armour", "The armour that counted against the damage.");

    public static final Quantity CRITICAL =
            new Quantity("critical", "1 for a natural 18, whose benefit is the GM's to give.");

    public static final Quantity ROUNDS = new Quantity("rounds", "The rounds for which it lasts.");

    /** Fires for a creature that resists a mental attack, with the roll that it is about to make. */
    public static final Trigger<PirateSheet, Formula> RESISTING_MIND = Trigger.of("resisting-mind");

    /** Fires for a creature that opposes any talent, with the roll that it is about to make. */
    public static final Trigger<PirateSheet, Formula> OPPOSING = Trigger.of("opposing");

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
                    "A lasting effect that is gained twice does not add up: each keeps its own time, and the larger holds while both last. Surges of different attributes stand together, and all healing arrives.",
                    "The text has no rule for stacking, and a second success should not undo the first."),
            Headings.RESOLUTION.reading(
                    "reading.short",
                    "A roll that earns less than the distance or the mass that the host stated is a failure, and adds no Strain of its own.",
                    "It achieves nothing, but Strain is for missing the TN."),
            Headings.RESOLUTION.reading(
                    "reading.down",
                    "At 0 hit points or fewer a creature is down. It uses no talent, stops levitating, makes no roll to dodge and does not actively resist. Its mind still opposes what is always opposed, and what has a set time runs on. There is no margin over a roll that was not made.",
                    "The text leaves wounds to the host game, and only dodging and resisting are things that a creature does."),
            Headings.RESOLUTION.reading(
                    "reading.action",
                    "Using a talent is the main action of a turn.",
                    "The text gives no time for a use, and resolves it as any other Action Roll."),
            Headings.RESOLUTION.reading(
                    "reading.unseen",
                    "Only Telekinesis, Levitation and Energy Manipulation show. No one else learns of another talent's use unless it is witnessed.",
                    "The text has psionics work without movement, and makes being witnessed a circumstance."),
            Headings.TABLE.reading(
                    "reading.round", "A round is 6 seconds.", "The host game says only that it is a few."));

    private ActionRoll() {}
}
