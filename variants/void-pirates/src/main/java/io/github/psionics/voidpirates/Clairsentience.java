package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.vavr.control.Option;
import java.util.List;

/** Senses far places and coming danger. */
public final class Clairsentience {
    private static final Citation CITED = Headings.TABLE;
    private static final int INITIATIVE = 2;
    private static final Clause VIEWS = CITED.text("clairsentience.views", "{0} senses the far place.");
    private static final Clause TOO_LATE =
            CITED.text("clairsentience.too-late", "{0} can sense danger only before a combat starts.");

    private static final ActionType<PirateSheet> REMOTE_VIEWING = TalentUse.builder(
                    Talent.CLAIRSENTIENCE,
                    "remote-viewing",
                    "Senses a far place. The GM sets a TN from 12 to 24, by how far and how hidden it is.")
            .usage(Usage.SENSE.on(Usage.Recipient.SELF))
            .effect(success -> success.psion().note(VIEWS))
            .action();

    private static final ActionType<PirateSheet> DANGER_SENSE = TalentUse.builder(
                    Talent.CLAIRSENTIENCE,
                    "danger-sense",
                    "Rolled before a combat, it adds 2 to the psion's Initiative.")
            .usage(Usage.BOOST)
            .tn(12)
            .addReadings(CITED.reading(
                    "reading.danger",
                    "Danger sense is a talent roll, with its SRM. The next Initiative roll uses it up, and it lapses with the combat or the scene.",
                    "It is listed as a use of the talent, and warns of one fight."))
            .refusal((psion, action) -> Option.when(psion.table().inCombat(), () -> psion.refuse(TOO_LATE)))
            .effect(success ->
                    success.grant(PirateEffects.FOREWARNED, success.share(INITIATIVE), Duration.untilCombatEnds()))
            .action();

    static final Power<PirateSheet> POWER = TalentUse.power(
            Talent.CLAIRSENTIENCE,
            "Senses far places and coming danger, with PER.",
            List.of(REMOTE_VIEWING, DANGER_SENSE));

    private Clairsentience() {}

    public static Action<PirateSheet> remoteViewing(String psion, int tn) {
        return REMOTE_VIEWING.by(psion).with(ActionRoll.TN, tn);
    }

    /** Returns a psion's sensing of danger; {@link Bonuses} claims what it gives. */
    public static Action<PirateSheet> dangerSense(String psion) {
        return DANGER_SENSE.by(psion);
    }
}
