package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import java.util.List;

/** Reads objects and auras. */
public final class Psychometry {
    public static final Param<Boolean> TOUCHING =
            Param.flag("touching", "Whether the psion touches the object.").orElse(true);

    public static final Param<Boolean> LIVING =
            Param.flag("living", "Whether the subject is alive.").orElse(true);

    private static final Clause NO_TOUCH =
            Headings.TABLE.text("psychometry.no-touch", "{0} must touch an object to read it.");
    private static final Clause LIFELESS =
            Headings.TABLE.text("psychometry.lifeless", "{0} can read the aura only of something alive.");
    private static final Clause HISTORY =
            Headings.TABLE.text("psychometry.history", "{0} sees something of the object's past, and of who held it.");
    private static final Clause AURA = Headings.TABLE.text("psychometry.aura", "{0} senses how the subject fares.");

    private static final ActionType<PirateSheet> OBJECT_HISTORY = TalentUse.of(Talent.PSYCHOMETRY, "object-history")
            .summary(
                    "Sees the past of a touched object. The GM sets a TN from 18 to 24, by how old and how hidden it is.")
            .usage(Usage.SENSE)
            .addOptional(TOUCHING)
            .refusing(NO_TOUCH, (psion, action) -> !action.get(TOUCHING))
            .onSuccess(success -> success.psion().note(HISTORY));

    private static final ActionType<PirateSheet> READ_AURA = TalentUse.of(Talent.PSYCHOMETRY, "read-aura")
            .summary("Senses how a living creature fares.")
            .usage(Usage.SENSE)
            .tn(12)
            .addOptional(Param.TARGET, LIVING)
            .refusing(LIFELESS, (psion, action) -> !action.get(LIVING))
            .onSuccess(success -> success.psion().note(AURA));

    static final List<ActionType<PirateSheet>> USES = List.of(OBJECT_HISTORY, READ_AURA);

    private Psychometry() {}

    public static Action<PirateSheet> objectHistory(String psion, int tn) {
        return OBJECT_HISTORY.by(psion).with(ActionRoll.TN, tn);
    }

    public static Action<PirateSheet> readAura(String psion) {
        return READ_AURA.by(psion);
    }
}
