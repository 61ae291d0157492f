package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.github.psionics.voidpirates.mechanics.Wounds;
import java.util.List;

/** Lifts and strikes. */
public final class Telekinesis {
    public static final Quantity GRAMS = new Quantity("grams", "The mass that can be raised.");

    static final int KILOGRAM = 1_000;
    private static final Clause LIFTS = Headings.TABLE.text(
            "telekinesis.lifts", "{0} can raise {1} grams: a kilogram for each point of a margin of {2}.");
    private static final Clause LIFTS_LEAST =
            Headings.TABLE.ruled("telekinesis.lifts-least", "With no margin, {0} can raise {1} grams.");

    private static final ActionType<PirateSheet> LIFT = TalentUse.of(Talent.TELEKINESIS, "lift")
            .summary("Moves a kilogram for each point by which the roll passes the TN.")
            .usage(Usage.MOVE.on(Usage.Recipient.ANYONE))
            .tn(12)
            .addResults(GRAMS)
            .addRulings(PirateRulings.LIFT_MINIMUM)
            .addReadings(Headings.RESOLUTION.reading(
                    "reading.lift-margin",
                    "The optional margin rule adds nothing to a lift.",
                    "The mass already is the margin."))
            .onSuccess(Telekinesis::raise);

    private static final ActionType<PirateSheet> FORCE_STRIKE = TalentUse.of(Talent.TELEKINESIS, "force-strike")
            .summary("Beating the target's AGL roll deals 1d6 for each rank.")
            .dodgeableAttack()
            .onSuccess(success -> Wounds.strike(success, success.rank(), Wounds.Piercing.NONE));

    static final List<ActionType<PirateSheet>> USES = List.of(LIFT, FORCE_STRIKE);

    private Telekinesis() {}

    public static Action<PirateSheet> lift(String psion) {
        return LIFT.by(psion);
    }

    public static Action<PirateSheet> forceStrike(String psion) {
        return FORCE_STRIKE.by(psion);
    }

    private static void raise(Success success) {
        int margin = success.margin();
        long grams = (long) KILOGRAM * margin;
        if (margin > 0) {
            success.psion().note(LIFTS, grams, margin);
        } else {
            boolean least = success.table().ruling(PirateRulings.LIFT_MINIMUM) == PirateRulings.LiftMinimum.ONE_KG;
            grams = least ? success.share(KILOGRAM) : 0;
            success.psion().note(LIFTS_LEAST, grams);
        }
        success.report(GRAMS, grams);
    }
}
