package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.github.psionics.voidpirates.mechanics.Wounds;
import java.util.List;

/** Heals and quickens the psion's own body. */
public final class MetabolismControl {
    public static final Param<Attribute> BOOST = Param.of(
                    "boost", "The modifier to raise.", Kind.oneOf(List.of(Attribute.STR, Attribute.AGL)))
            .orElse(Attribute.STR);

    private static final Clause ONLY_SELF = Headings.TABLE.text("metabolism.only-self", "{0} can heal no one else.");

    private static final Clause HEALING = Headings.TABLE.text("metabolism.healing", "the hour's healing");

    private static final ActionType<PirateSheet> SELF_HEAL = TalentUse.of(Talent.METABOLISM_CONTROL, "self-heal")
            .summary("The psion regains 1d6 hit points for each rank, in the course of an hour.")
            .usage(Usage.HEAL.on(Usage.Recipient.SELF))
            .tn(18)
            .addOptional(Param.TARGET)
            .addResults(Quantity.HEALED)
            .addReadings(Headings.TABLE.reading(
                    "reading.self-heal",
                    "The result is the whole hour's healing. It arrives evenly, in whole points, with or without rest, and what would pass the maximum is lost.",
                    "The text spreads it over the hour and sets no condition."))
            .refusing(
                    ONLY_SELF,
                    (psion, action) ->
                            action.has(Param.TARGET) && !psion.table().target().equals(psion))
            .onSuccess(MetabolismControl::mend);

    private static final ActionType<PirateSheet> ADRENALINE_SURGE = TalentUse.of(
                    Talent.METABOLISM_CONTROL, "adrenaline-surge")
            .summary("The psion's STR or AGL modifier is 1 higher for 1d6 rounds.")
            .usage(Usage.BOOST)
            .tn(12)
            .addOptional(BOOST)
            .addResults(ActionRoll.ROUNDS)
            .onSuccess(success ->
                    success.grantForRounds(success.psion(), PirateEffects.SURGING, Named.idOf(success.get(BOOST))));

    static final List<ActionType<PirateSheet>> USES = List.of(SELF_HEAL, ADRENALINE_SURGE);

    private MetabolismControl() {}

    public static Action<PirateSheet> selfHeal(String psion) {
        return SELF_HEAL.by(psion);
    }

    public static Action<PirateSheet> adrenalineSurge(String psion, Attribute boost) {
        return ADRENALINE_SURGE.by(psion).with(BOOST, boost);
    }

    private static void mend(Success success) {
        int healing = success.rollShare(success.rank(), HEALING);
        if (healing > 0) {
            Effect mending = PirateEffects.MENDING.lasting(Duration.seconds(Wounds.HEALING_SECONDS));
            success.psion().gain(mending.withAmount(healing));
        }
        success.report(Quantity.HEALED, healing);
    }
}
