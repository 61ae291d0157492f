package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import java.util.List;

/** Senses far places and coming danger. */
public final class Clairsentience {
    private static final int INITIATIVE = 2;
    private static final Clause VIEWS = Headings.TABLE.text("clairsentience.views", "{0} senses the far place.");
    private static final Clause TOO_LATE =
            Headings.TABLE.text("clairsentience.too-late", "{0} can sense danger only before a combat starts.");

    private static final ActionType<PirateSheet> REMOTE_VIEWING = TalentUse.of(Talent.CLAIRSENTIENCE, "remote-viewing")
            .summary("Senses a far place. The GM sets a TN from 12 to 24, by how far and how hidden it is.")
            .usage(Usage.SENSE.on(Usage.Recipient.SELF))
            .onSuccess(success -> success.psion().note(VIEWS));

    private static final ActionType<PirateSheet> DANGER_SENSE = TalentUse.of(Talent.CLAIRSENTIENCE, "danger-sense")
            .summary("Rolled before a combat, it adds 2 to the psion's Initiative.")
            .usage(Usage.BOOST)
            .tn(12)
            .addReadings(Headings.TABLE.reading(
                    "reading.danger",
                    "Danger sense is a talent roll, with its SRM. The next Initiative roll uses it up, and it lapses with the combat or the scene.",
                    "It is listed as a use of the talent, and warns of one fight."))
            .refusing(TOO_LATE, (psion, action) -> psion.table().inCombat())
            .onSuccess(success ->
                    success.grant(PirateEffects.FOREWARNED, success.share(INITIATIVE), Duration.untilCombatEnds()));

    static final List<ActionType<PirateSheet>> USES = List.of(REMOTE_VIEWING, DANGER_SENSE);

    private Clairsentience() {}

    public static Action<PirateSheet> remoteViewing(String psion, int tn) {
        return REMOTE_VIEWING.by(psion).with(ActionRoll.TN, tn);
    }

    /** Returns a psion's sensing of danger; {@link Bonuses} claims what it gives. */
    public static Action<PirateSheet> dangerSense(String psion) {
        return DANGER_SENSE.by(psion);
    }
}
