package io.github.psionics.mystic;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.github.psionics.mystic.mechanic.Lockouts;
import java.util.List;

/** The fields of a {@link MysticSheet}, for measures ({@code LOCK.of("kira")}) and the host's {@code set} step. */
public final class MysticFields {
    static final Fields<MysticSheet> ALL = new Fields<>();

    private static final Part<MysticSheet, Traits> TRAITS = ALL.part(MysticSheet::traits, MysticSheet::withTraits);

    public static final NumberField<MysticSheet> RANKS = TRAITS.number(
            "ranks", "The ranks in the psionics skill; 0 for no skill.", 0, Traits::ranks, Traits::withRanks);
    public static final Field<MysticSheet, KnownPowers> ABILITIES = ALL.field(
            "abilities",
            "The abilities that the skill has given it.",
            KnownPowers.listOf(Kind.power()),
            MysticSheet::abilities,
            MysticSheet::withAbilities);
    public static final Field<MysticSheet, KnownPowers> INNATE = ALL.field(
            "innate",
            "The abilities that it was born with, which need no roll.",
            KnownPowers.listOf(Kind.power()),
            MysticSheet::innate,
            MysticSheet::withInnate);
    public static final NumberField<MysticSheet> WILL =
            TRAITS.number("will", "What Will adds to a save of the mind.", -NUMBER, Traits::will, Traits::withWill);
    public static final NumberField<MysticSheet> TOUGHNESS = TRAITS.number(
            "toughness",
            "What Toughness adds to a save of the body.",
            -NUMBER,
            Traits::toughness,
            Traits::withToughness);
    public static final NumberField<MysticSheet> RESISTANCE = TRAITS.number(
            "resistance",
            "The ranks in Mystical Resistance, each worth 1 on a save.",
            0,
            Traits::resistance,
            Traits::withResistance);
    public static final NumberField<MysticSheet> SKILL_POINTS = TRAITS.number(
            "skillPoints", "The skill points left to spend.", 0, Traits::skillPoints, Traits::withSkillPoints);
    public static final NumberField<MysticSheet> FAILURES = ALL.number(
            "failures",
            "Its failed attempts today. Setting this starts no lock.",
            0,
            NUMBER,
            MysticSheet::failures,
            Lockouts::counting);
    public static final NumberField<MysticSheet> SINCE_FAILURE = ALL.number(
                    "sinceFailure",
                    "The seconds since its last failure. After 24 hours the count of failures starts afresh.",
                    0,
                    Lockouts.DAY - 1,
                    MysticSheet::sinceFailure,
                    MysticSheet::withSinceFailure)
            .bookkeeping();
    public static final Field<MysticSheet, Nature> NATURE = TRAITS.field(
            "nature",
            "What sort of thing it is. A plain object gets no save.",
            Kind.oneOf(Nature.class),
            Traits::nature,
            Traits::withNature);
    public static final Field<MysticSheet, Lock> LOCK = ALL.readOnly(
            "lock", "What failed attempts have shut it out of.", Kind.oneOf(Lock.class), MysticSheet::lock);
    public static final NumberField<MysticSheet> KNOWN = ALL.readOnlyNumber(
            "known",
            "How many abilities the skill has given it.",
            sheet -> sheet.abilities().size());
    public static final Field<MysticSheet, List<String>> ACTIVE = ALL.readOnly(
            "active", "The abilities that it has running.", Kind.power().list(), MysticSheet::active);

    private MysticFields() {}
}
