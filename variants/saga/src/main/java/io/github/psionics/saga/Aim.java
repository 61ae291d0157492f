package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;

/**
 * What a power can be aimed at. Geometry is the host's: a distance or a line of sight is checked when it is stated.
 *
 * @param targets how many, and of what sort
 * @param feet the range
 * @param needsSight whether the target must be in line of sight
 */
public record Aim(Targets targets, int feet, boolean needsSight) {
    /** The range of a power that has none. */
    public static final int ANY_DISTANCE = Integer.MAX_VALUE;
    /** The psion alone. */
    public static final Aim SELF = new Aim(Targets.SELF, ANY_DISTANCE, false);
    /** One creature within reach. */
    public static final Aim TOUCH = new Aim(Targets.ONE, 5, false);

    public static final Param<Integer> DISTANCE = Param.number(
            "distanceFeet", "How far the farthest target is, if the host wants the range checked.", 0, Limits.NUMBER);
    public static final Param<Boolean> LINE_OF_SIGHT =
            Param.flag("lineOfSight", "Whether the psion can see every target.").orElse(true);

    private static final Citation CITED = Saga.SOURCE.heading("Psionic Power Descriptions");
    private static final Clause TOO_FAR = CITED.text("aim.range", "{0} can reach {1} feet with this power, not {2}.");
    private static final Clause OUT_OF_REACH = CITED.reading(
            "aim.range",
            TOO_FAR.english(),
            "The text says touch, and 5 feet is the nearest space on the host game's grid.");
    private static final Clause UNSEEN = CITED.text("aim.sight", "{0} needs a line of sight for this power.");

    /** How many targets a power has. */
    public enum Targets {
        /** The psion. */
        SELF,
        /** One creature. */
        ONE,
        /** One creature or, where none is named, an object. */
        ONE_OR_OBJECT,
        /** Every creature in an area. */
        MANY
    }

    /** Returns the aim at one creature in sight and within this many feet. */
    public static Aim inSight(int feet) {
        return new Aim(Targets.ONE, feet, true);
    }

    List<Param<?>> required() {
        return targets == Targets.ONE
                ? List.of(Param.TARGET)
                : targets == Targets.MANY ? List.of(Param.TARGETS) : List.of();
    }

    List<Param<?>> optional() {
        return switch (targets) {
            case SELF -> needsSight ? List.of(LINE_OF_SIGHT) : List.of();
            case ONE_OR_OBJECT -> List.of(Param.TARGET, DISTANCE, LINE_OF_SIGHT);
            case ONE, MANY -> List.of(DISTANCE, LINE_OF_SIGHT);
        };
    }

    Option<Refusal> refusal(Creature<SagaSheet> psion, Action<SagaSheet> action) {
        if (action.has(DISTANCE) && action.get(DISTANCE) > feet) {
            return Option.some(psion.refuse(equals(TOUCH) ? OUT_OF_REACH : TOO_FAR, feet, action.get(DISTANCE)));
        }
        return needsSight && !action.get(LINE_OF_SIGHT) ? Option.some(psion.refuse(UNSEEN)) : Option.none();
    }
}
