package io.github.psionics.voidpirates;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.Limits;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The fields of a {@link PirateSheet}, for measures ({@code STRAIN.of("vex")}) and the host's {@code set} step. */
public final class PirateFields {
    /** The Strength score. */
    public static final NumberField<PirateSheet> STR =
            trait("str", "The Strength score.", 0, Traits::str, Traits::withStr);

    /** The Agility score. */
    public static final NumberField<PirateSheet> AGL =
            trait("agl", "The Agility score.", 0, Traits::agl, Traits::withAgl);

    /** The Health score. */
    public static final NumberField<PirateSheet> HLTH =
            trait("hlth", "The Health score.", 0, Traits::hlth, Traits::withHlth);

    /** The Intelligence score. */
    public static final NumberField<PirateSheet> INT =
            trait("int", "The Intelligence score.", 0, Traits::intelligence, Traits::withIntelligence);

    /** The Perception score. */
    public static final NumberField<PirateSheet> PER =
            trait("per", "The Perception score.", 0, Traits::per, Traits::withPer);

    /** The Psionic Strength, which is 0 until awakening. */
    public static final NumberField<PirateSheet> PSI =
            trait("psi", "The Psionic Strength, which is 0 until awakening.", 0, Traits::psi, Traits::withPsi);

    /** The host game's GRM, which is added to every Action Roll. */
    public static final NumberField<PirateSheet> GRM = trait(
            "grm", "The host game's GRM, which is added to every Action Roll.", -NUMBER, Traits::grm, Traits::withGrm);

    /** The experience points that are left to spend. */
    public static final NumberField<PirateSheet> XP =
            trait("xp", "The experience points that are left to spend.", 0, Traits::xp, Traits::withXp);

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
    public static final NumberField<PirateSheet> MAX_HP = trait(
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
    public static final NumberField<PirateSheet> SHIELD =
            amount("shield", "The damage that its energy shield can still absorb.", PirateEffects.SHIELDED);

    /** The hit points of a self-heal that have yet to arrive. */
    public static final NumberField<PirateSheet> HEALING = Field.readOnlyNumber(
            "healing",
            "The hit points of a self-heal that have yet to arrive.",
            sheet -> MetabolismControl.arrivingWithin(sheet, Limits.SECONDS));

    /** Whether its psionics are suppressed. */
    public static final Field<PirateSheet, Boolean> DAMPENED =
            under("Whether its psionics are suppressed.", PirateEffects.DAMPENED);

    /** Whether it is aloft, and so safe from falls and from the penalties of zero gravity. */
    public static final Field<PirateSheet, Boolean> LEVITATING = under(
            "Whether it is aloft, and so safe from falls and from the penalties of zero gravity.",
            PirateEffects.LEVITATING);

    /** What danger sense holds for its next Initiative roll. */
    public static final NumberField<PirateSheet> INITIATIVE_BONUS = amount(
            "initiativeBonus", "What danger sense holds for its next Initiative roll.", PirateEffects.FOREWARNED);

    /** What a glimpse of the future holds for one roll of its choice. */
    public static final NumberField<PirateSheet> FORESIGHT_BONUS = amount(
            "foresightBonus",
            "What a glimpse of the future holds for one roll of its choice.",
            PirateEffects.FORESEEING);

    /** What intuition adds to its Perception and Recon rolls. */
    public static final NumberField<PirateSheet> INTUITION_BONUS =
            amount("intuitionBonus", "What intuition adds to its Perception and Recon rolls.", PirateEffects.INTUITIVE);

    /** What sensed emotions add to its rolls against Deception and Intimidate. */
    public static final NumberField<PirateSheet> EMPATHY_BONUS = amount(
            "empathyBonus",
            "What sensed emotions add to its rolls against Deception and Intimidate.",
            PirateEffects.ATTUNED);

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

    private static NumberField<PirateSheet> trait(
            String id,
            String description,
            int min,
            Function<Traits, Integer> get,
            BiFunction<Traits, Integer, Traits> set) {
        return Field.number(
                id,
                description,
                min,
                NUMBER,
                sheet -> get.apply(sheet.traits()),
                (sheet, value) -> sheet.withTraits(set.apply(sheet.traits(), value)));
    }

    private static Field<PirateSheet, Boolean> under(String description, EffectKind kind) {
        return Field.readOnly(
                kind.id(), description, Kind.flag(), sheet -> sheet.effects().has(kind));
    }

    private static NumberField<PirateSheet> amount(String id, String description, EffectKind kind) {
        return Field.readOnlyNumber(id, description, sheet -> sheet.effects().amount(kind));
    }
}
