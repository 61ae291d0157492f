package io.github.psionics.voidpirates;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.Limits;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import java.util.List;
import java.util.Map;

/** The fields of a {@link PirateSheet}, for measures ({@code STRAIN.of("vex")}) and the host's {@code set} step. */
public final class PirateFields {
    private static final Part<PirateSheet, Traits> TRAITS = new Part<>(PirateSheet::traits, PirateSheet::withTraits);

    /** The Strength score. */
    public static final NumberField<PirateSheet> STR =
            TRAITS.number("str", "The Strength score.", 0, Traits::str, Traits::withStr);

    /** The Agility score. */
    public static final NumberField<PirateSheet> AGL =
            TRAITS.number("agl", "The Agility score.", 0, Traits::agl, Traits::withAgl);

    /** The Health score. */
    public static final NumberField<PirateSheet> HLTH =
            TRAITS.number("hlth", "The Health score.", 0, Traits::hlth, Traits::withHlth);

    /** The Intelligence score. */
    public static final NumberField<PirateSheet> INT =
            TRAITS.number("int", "The Intelligence score.", 0, Traits::intelligence, Traits::withIntelligence);

    /** The Perception score. */
    public static final NumberField<PirateSheet> PER =
            TRAITS.number("per", "The Perception score.", 0, Traits::per, Traits::withPer);

    /** The Psionic Strength, which is 0 until awakening. */
    public static final NumberField<PirateSheet> PSI =
            TRAITS.number("psi", "The Psionic Strength, which is 0 until awakening.", 0, Traits::psi, Traits::withPsi);

    /** The host game's GRM, which is added to every Action Roll. */
    public static final NumberField<PirateSheet> GRM = TRAITS.number(
            "grm", "The host game's GRM, which is added to every Action Roll.", -NUMBER, Traits::grm, Traits::withGrm);

    /** The experience points that are left to spend. */
    public static final NumberField<PirateSheet> XP =
            TRAITS.number("xp", "The experience points that are left to spend.", 0, Traits::xp, Traits::withXp);

    /** The rank of each talent that it has. */
    public static final Field<PirateSheet, Map<Talent, Integer>> TALENTS = Field.of(
            "talents",
            "The rank of each talent that it has.",
            Kind.oneOf(Talent.class).mapTo(Kind.whole(0, Talent.HIGHEST_RANK)),
            sheet -> sheet.traits().talents(),
            (sheet, ranks) -> sheet.withTraits(sheet.traits().withTalents(ranks)));

    /** Whether its one check for potential has been made and failed. */
    public static final Field<PirateSheet, Boolean> LACKS_POTENTIAL = Field.of(
            "lacksPotential",
            "Whether its one check for potential has been made and failed.",
            Kind.flag(),
            sheet -> sheet.traits().lacksPotential(),
            (sheet, lacks) -> sheet.withTraits(sheet.traits().withLacksPotential(lacks)));

    /** The Strain that failures have left; the host gives it a meaning and clears it. */
    public static final NumberField<PirateSheet> STRAIN = Field.number(
            "strain",
            "The Strain that failures have left; the host gives it a meaning and clears it.",
            0,
            NUMBER,
            PirateSheet::strain,
            PirateSheet::withStrain);

    /** Its hit points, which may be below zero; maxHp if omitted. */
    public static final NumberField<PirateSheet> HP = Field.number(
                    "hp",
                    "Its hit points, which may be below zero; maxHp if omitted.",
                    -NUMBER,
                    NUMBER,
                    PirateSheet::hp,
                    PirateSheet::withHp)
            .orElse(sheet -> sheet.traits().maxHp());

    /** The most hit points that healing gives; at least hp if omitted. */
    public static final NumberField<PirateSheet> MAX_HP = TRAITS.number(
                    "maxHp",
                    "The most hit points that healing gives; at least hp if omitted.",
                    0,
                    Traits::maxHp,
                    Traits::withMaxHp)
            .orElse(sheet -> Math.max(sheet.hp(), sheet.traits().maxHp()));

    /** How many talents its PSI allows in all. */
    public static final NumberField<PirateSheet> TALENT_LIMIT = Field.readOnlyNumber(
            "talentLimit",
            "How many talents its PSI allows in all.",
            sheet -> sheet.traits().talentLimit());

    /** The damage that its energy shield can still absorb. */
    public static final NumberField<PirateSheet> SHIELD = Field.readOnlyNumber(
            "shield",
            "The damage that its energy shield can still absorb.",
            sheet -> sheet.effects().strongest(PirateEffects.SHIELDED));

    /** The hit points of self-healing that have yet to arrive. */
    public static final NumberField<PirateSheet> HEALING = Field.readOnlyNumber(
            "healing",
            "The hit points of self-healing that have yet to arrive.",
            sheet -> MetabolismControl.arrivingWithin(sheet, Limits.SECONDS));

    /** Whether its psionics are suppressed. */
    public static final Field<PirateSheet, Boolean> DAMPENED =
            PirateEffects.DAMPENED.flag("Whether its psionics are suppressed.");

    /** Whether it is aloft, and so safe from falls and from the penalties of zero gravity. */
    public static final Field<PirateSheet, Boolean> LEVITATING = PirateEffects.LEVITATING.flag(
            "Whether it is aloft, and so safe from falls and from the penalties of zero gravity.");

    /** What danger sense holds for its next Initiative roll. */
    public static final NumberField<PirateSheet> INITIATIVE_BONUS =
            PirateEffects.FOREWARNED.total("initiativeBonus", "What danger sense holds for its next Initiative roll.");

    /** What a glimpse of the future holds for one roll of its choice. */
    public static final NumberField<PirateSheet> FORESIGHT_BONUS = PirateEffects.FORESEEING.total(
            "foresightBonus", "What a glimpse of the future holds for one roll of its choice.");

    /** What intuition adds to its Perception and Recon rolls. */
    public static final NumberField<PirateSheet> INTUITION_BONUS =
            PirateEffects.INTUITIVE.total("intuitionBonus", "What intuition adds to its Perception and Recon rolls.");

    /** What sensed emotions add in its contests of Deception and Intimidate. */
    public static final NumberField<PirateSheet> EMPATHY_BONUS = PirateEffects.ATTUNED.total(
            "empathyBonus", "What sensed emotions add in its contests of Deception and Intimidate.");

    /** The Strength modifier as it stands, with any adrenaline surge. */
    public static final NumberField<PirateSheet> STR_MOD = Field.readOnlyNumber(
            "strMod",
            "The Strength modifier as it stands, with any adrenaline surge.",
            sheet -> sheet.modifier(Attribute.STR));

    /** The Agility modifier as it stands, with any adrenaline surge. */
    public static final NumberField<PirateSheet> AGL_MOD = Field.readOnlyNumber(
            "aglMod",
            "The Agility modifier as it stands, with any adrenaline surge.",
            sheet -> sheet.modifier(Attribute.AGL));

    static final List<Field<PirateSheet, ?>> ALL = List.of(
            STR,
            AGL,
            HLTH,
            INT,
            PER,
            PSI,
            GRM,
            XP,
            TALENTS,
            LACKS_POTENTIAL,
            STRAIN,
            HP,
            MAX_HP,
            TALENT_LIMIT,
            SHIELD,
            HEALING,
            DAMPENED,
            LEVITATING,
            INITIATIVE_BONUS,
            FORESIGHT_BONUS,
            INTUITION_BONUS,
            EMPATHY_BONUS,
            STR_MOD,
            AGL_MOD);

    private PirateFields() {}
}
