package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.Modifiers;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import java.util.List;

/** Sees a little way ahead. */
public final class Precognition {
    public static final Quantity SECONDS = new Quantity("seconds", "How far ahead the glimpse sees.");

    /** The one power of the rulebook that is no talent. */
    static final String FORESIGHT_ID = "foresight";

    private static final int BONUS = 2;
    private static final int MINUTE = 60;
    private static final Effect GLIMPSE =
            PirateEffects.FORESEEING.lasting(Duration.seconds(MINUTE)).withAmount(BONUS);
    private static final Clause OFFER =
            Headings.TABLE.text("precognition.offer", "Does {0} spend foresight on the opposing roll?");
    private static final Clause SEES = Headings.TABLE.reading(
            "precognition.sees",
            "{0} sees {1} seconds ahead, counting rounds in a combat and minutes out of one.",
            "The text offers both units.");

    private static final ActionType<PirateSheet> GLIMPSE_FUTURE = TalentUse.of(Talent.PRECOGNITION, "glimpse-future")
            .summary("A hazy sight of what is to come, for +2 on one roll of the psion's choice, Initiative included.")
            .usage(Usage.BOOST)
            .tn(21)
            .addResults(SECONDS)
            .addReadings(Headings.TABLE.reading(
                    "reading.glimpse",
                    "A glimpse covers 1d6 rounds in combat and 1d6 minutes out of it, and its bonus must be spent within that time.",
                    "The text offers both units, and a vision is no help with what it did not show."))
            .onSuccess(Precognition::glimpse);

    private static final ActionType<PirateSheet> INTUITION = TalentUse.of(Talent.PRECOGNITION, "intuition")
            .summary("For the scene, the psion has +1 on the host's Perception and Recon rolls. The GM sets the TN.")
            .usage(Usage.BOOST)
            .addReadings(Headings.TABLE.reading(
                    "reading.intuition",
                    "Intuition does not help a talent roll, or a roll to oppose one.",
                    "It names Perception beside the skill Recon, where the talents say PER."))
            .onSuccess(success -> success.grant(PirateEffects.INTUITIVE, success.share(1), Duration.untilSceneEnds()));

    static final List<ActionType<PirateSheet>> USES = List.of(GLIMPSE_FUTURE, INTUITION);

    /** Spends a glimpse's bonus on opposing a talent. Give that action {@code facing(FORESIGHT)}, or answer the choice. */
    public static final Power<PirateSheet> FORESIGHT = Power.reaction(
                    FORESIGHT_ID,
                    Headings.TABLE,
                    "A creature that has glimpsed the future may spend the bonus on its roll to oppose a talent.",
                    ActionRoll.OPPOSING)
            .addRequirements(Requirement.of(
                    sheet -> sheet.effects().has(PirateEffects.FORESEEING),
                    sheet -> sheet.withEffects(sheet.effects().plus(GLIMPSE)),
                    Modifiers.NO_FORESIGHT))
            .cost("the bonus")
            .question(OFFER)
            .response((defender, roll) -> roll.plus("foresight", Modifiers.spendForesight(defender)))
            .build();

    private Precognition() {}

    /** Returns a psion's glimpse of the future; {@link ActionRoll#FORESIGHT} spends what it gives. */
    public static Action<PirateSheet> glimpseFuture(String psion) {
        return GLIMPSE_FUTURE.by(psion);
    }

    /** Returns a psion's intuition, at the GM's target number; {@link Bonuses} claims what it gives. */
    public static Action<PirateSheet> intuition(String psion, int tn) {
        return INTUITION.by(psion).with(ActionRoll.TN, tn);
    }

    private static void glimpse(Success success) {
        int ahead = success.share(success.rollDuration());
        int seconds = success.table().inCombat() ? success.seconds(ahead) : ahead * MINUTE;
        success.psion().note(SEES, seconds);
        if (seconds > 0) {
            success.grant(PirateEffects.FORESEEING, BONUS, Duration.seconds(seconds));
        }
        success.report(SECONDS, seconds);
    }
}
