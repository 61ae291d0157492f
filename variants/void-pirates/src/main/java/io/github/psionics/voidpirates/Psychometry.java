package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.vavr.control.Option;
import java.util.List;

/** Reads objects and auras. */
public final class Psychometry {
    public static final Param<Boolean> TOUCHING =
            Param.flag("touching", "Whether the psion touches the object.").orElse(true);

    public static final Param<Boolean> LIVING =
            Param.flag("living", "Whether the subject is alive.").orElse(true);

    private static final Citation CITED = Headings.TABLE;
    private static final Clause NO_TOUCH = CITED.text("psychometry.no-touch", "{0} must touch an object to read it.");
    private static final Clause LIFELESS =
            CITED.text("psychometry.lifeless", "{0} can read the aura only of something alive.");
    private static final Clause HISTORY =
            CITED.text("psychometry.history", "{0} sees something of the object's past, and of who held it.");
    private static final Clause AURA = CITED.text("psychometry.aura", "{0} senses how the subject fares.");

    private static final ActionType<PirateSheet> OBJECT_HISTORY = TalentUse.builder(
                    Talent.PSYCHOMETRY,
                    "object-history",
                    "Sees the past of a touched object. The GM sets a TN from 18 to 24, by how old and how hidden it is.")
            .usage(Usage.SENSE)
            .addOptional(TOUCHING)
            .refusal((psion, action) -> Option.when(!action.get(TOUCHING), () -> psion.refuse(NO_TOUCH)))
            .effect(success -> success.psion().note(HISTORY))
            .action();

    private static final ActionType<PirateSheet> READ_AURA = TalentUse.builder(
                    Talent.PSYCHOMETRY, "read-aura", "Senses how a living creature fares.")
            .usage(Usage.SENSE)
            .tn(12)
            .addOptional(Param.TARGET, LIVING)
            .refusal((psion, action) -> Option.when(!action.get(LIVING), () -> psion.refuse(LIFELESS)))
            .effect(success -> success.psion().note(AURA))
            .action();

    static final Power<PirateSheet> POWER = TalentUse.power(
            Talent.PSYCHOMETRY, "Reads objects and auras, with INT.", List.of(OBJECT_HISTORY, READ_AURA));

    private Psychometry() {}

    public static Action<PirateSheet> objectHistory(String psion, int tn) {
        return OBJECT_HISTORY.by(psion).with(ActionRoll.TN, tn);
    }

    public static Action<PirateSheet> readAura(String psion) {
        return READ_AURA.by(psion);
    }
}
