package io.github.psionics.voidpirates;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.Limits;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Wounds;

/** The fields of a {@link PirateSheet}, for measures ({@code STRAIN.of("vex")}) and the host's {@code set} step. */
public final class PirateFields {
    static final Fields<PirateSheet> ALL = new Fields<>();
    private static final Part<PirateSheet, Traits> TRAITS = ALL.part(PirateSheet::traits, PirateSheet::withTraits);

    public static final NumberField<PirateSheet> STR =
            TRAITS.number("str", "The Strength score.", 0, Traits::str, Traits::withStr);

    public static final NumberField<PirateSheet> AGL =
            TRAITS.number("agl", "The Agility score.", 0, Traits::agl, Traits::withAgl);

    public static final NumberField<PirateSheet> HLTH =
            TRAITS.number("hlth", "The Health score.", 0, Traits::hlth, Traits::withHlth);

    public static final NumberField<PirateSheet> INT =
            TRAITS.number("int", "The Intelligence score.", 0, Traits::intelligence, Traits::withIntelligence);

    public static final NumberField<PirateSheet> PER =
            TRAITS.number("per", "The Perception score.", 0, Traits::per, Traits::withPer);

    public static final NumberField<PirateSheet> PSI =
            TRAITS.number("psi", "The Psionic Strength, which is 0 until awakening.", 0, Traits::psi, Traits::withPsi);

    public static final NumberField<PirateSheet> GRM = TRAITS.number(
            "grm", "The host game's GRM, which is added to every Action Roll.", -NUMBER, Traits::grm, Traits::withGrm);

    public static final NumberField<PirateSheet> XP =
            TRAITS.number("xp", "The experience points that are left to spend.", 0, Traits::xp, Traits::withXp);

    public static final Field<PirateSheet, KnownPowers> TALENTS = TRAITS.field(
            "talents",
            "The rank of each talent that it has.",
            KnownPowers.ranksOf(Kind.power(id -> !id.equals(Precognition.FORESIGHT_ID)), Talent.HIGHEST_RANK),
            Traits::talents,
            Traits::withTalents);

    public static final Field<PirateSheet, Boolean> LACKS_POTENTIAL = TRAITS.flag(
                    "lacksPotential",
                    "Whether its one check for potential has been made and failed.",
                    Traits::lacksPotential,
                    Traits::withLacksPotential)
            .bookkeeping();

    public static final NumberField<PirateSheet> STRAIN = ALL.number(
            "strain",
            "The Strain that failures have left; the host gives it a meaning and clears it.",
            0,
            NUMBER,
            PirateSheet::strain,
            PirateSheet::withStrain);

    public static final NumberField<PirateSheet> HP = ALL.number(
                    "hp",
                    "Its hit points, which may be below zero; maxHp if omitted.",
                    -NUMBER,
                    NUMBER,
                    PirateSheet::hp,
                    PirateSheet::withHp)
            .orElse(sheet -> sheet.traits().maxHp());

    public static final NumberField<PirateSheet> MAX_HP = TRAITS.number(
                    "maxHp",
                    "The most hit points that healing gives; at least hp if omitted.",
                    0,
                    Traits::maxHp,
                    Traits::withMaxHp)
            .orElse(sheet -> Math.max(sheet.hp(), sheet.traits().maxHp()));

    public static final NumberField<PirateSheet> TALENT_LIMIT = ALL.readOnlyNumber(
            "talentLimit",
            "How many talents its PSI allows in all.",
            sheet -> sheet.traits().talentLimit());

    public static final NumberField<PirateSheet> SHIELD = ALL.readOnlyNumber(
            "shield",
            "The damage that its energy shield can still absorb.",
            sheet -> sheet.effects().strongest(PirateEffects.SHIELDED));

    public static final NumberField<PirateSheet> HEALING = ALL.readOnlyNumber(
            "healing",
            "The hit points of self-healing that have yet to arrive.",
            sheet -> Wounds.arrivingWithin(sheet, Limits.SECONDS));

    public static final Field<PirateSheet, Boolean> DAMPENED =
            PirateEffects.DAMPENED.flag(ALL, "Whether its psionics are suppressed.");

    public static final Field<PirateSheet, Boolean> LEVITATING = PirateEffects.LEVITATING.flag(
            ALL, "Whether it is aloft, and so safe from falls and from the penalties of zero gravity.");

    public static final NumberField<PirateSheet> INITIATIVE_BONUS = PirateEffects.FOREWARNED.total(
            ALL, "initiativeBonus", "What danger sense holds for its next Initiative roll.");

    public static final NumberField<PirateSheet> FORESIGHT_BONUS = PirateEffects.FORESEEING.total(
            ALL, "foresightBonus", "What a glimpse of the future holds for one roll of its choice.");

    public static final NumberField<PirateSheet> INTUITION_BONUS = PirateEffects.INTUITIVE.total(
            ALL, "intuitionBonus", "What intuition adds to its Perception and Recon rolls.");

    public static final NumberField<PirateSheet> EMPATHY_BONUS = PirateEffects.ATTUNED.total(
            ALL, "empathyBonus", "What sensed emotions add in its contests of Deception and Intimidate.");

    public static final NumberField<PirateSheet> STR_MOD = ALL.readOnlyNumber(
            "strMod",
            "The Strength modifier as it stands, with any adrenaline surge.",
            sheet -> sheet.modifier(Attribute.STR));

    public static final NumberField<PirateSheet> AGL_MOD = ALL.readOnlyNumber(
            "aglMod",
            "The Agility modifier as it stands, with any adrenaline surge.",
            sheet -> sheet.modifier(Attribute.AGL));

    private PirateFields() {}
}
