package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.github.psionics.voidpirates.mechanics.Wounds;
import io.vavr.control.Option;
import java.util.List;

/** Heals and quickens the psion's own body. */
public final class MetabolismControl {
    public static final Param<Attribute> BOOST = Param.of(
                    "boost", "The modifier to raise.", Kind.oneOf(List.of(Attribute.STR, Attribute.AGL)))
            .orElse(Attribute.STR);

    private static final Citation CITED = Headings.TABLE;

    private static final Clause ONLY_SELF = CITED.text("metabolism.only-self", "{0} can heal no one else.");

    private static final Clause HEALING = CITED.text("metabolism.healing", "the hour's healing");

    private static final ActionType<PirateSheet> SELF_HEAL = TalentUse.builder(
                    Talent.METABOLISM_CONTROL,
                    "self-heal",
                    "The psion regains 1d6 hit points for each rank, in the course of an hour.")
            .usage(Usage.HEAL.on(Usage.Recipient.SELF))
            .tn(18)
            .addOptional(Param.TARGET)
            .addResults(Quantity.HEALED)
            .addReadings(CITED.reading(
                    "reading.self-heal",
                    "The result is the whole hour's healing. It arrives evenly, in whole points, with or without rest, and what would pass the maximum is lost.",
                    "The text spreads it over the hour and sets no condition."))
            .refusal((psion, action) -> Option.when(
                    action.has(Param.TARGET) && !psion.table().target().equals(psion), () -> psion.refuse(ONLY_SELF)))
            .effect(MetabolismControl::mend)
            .action();

    private static final ActionType<PirateSheet> ADRENALINE_SURGE = TalentUse.builder(
                    Talent.METABOLISM_CONTROL,
                    "adrenaline-surge",
                    "The psion's STR or AGL modifier is 1 higher for 1d6 rounds.")
            .usage(Usage.BOOST)
            .tn(12)
            .addOptional(BOOST)
            .addResults(ActionRoll.ROUNDS)
            .effect(MetabolismControl::quicken)
            .action();

    static final Power<PirateSheet> POWER = TalentUse.power(
            Talent.METABOLISM_CONTROL,
            "Heals and quickens the psion's own body, with HLTH.",
            List.of(SELF_HEAL, ADRENALINE_SURGE));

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
            success.psion()
                    .gain(PirateEffects.MENDING
                            .lasting(Duration.seconds(Wounds.HEALING_SECONDS))
                            .withAmount(healing));
        }
        success.report(Quantity.HEALED, healing);
    }

    private static void quicken(Success success) {
        int rounds = success.share(success.rollDuration());
        if (rounds > 0) {
            success.psion()
                    .reinforce(PirateEffects.SURGING
                            .lasting(Duration.seconds(success.seconds(rounds)))
                            .about(Named.idOf(success.action().get(BOOST))));
        }
        success.report(ActionRoll.ROUNDS, rounds);
    }
}
