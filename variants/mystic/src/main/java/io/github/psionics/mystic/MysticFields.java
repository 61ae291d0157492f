package io.github.psionics.mystic;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import java.util.List;

/** The fields of a {@link MysticSheet}, for measures ({@code LOCK.of("kira")}) and the host's {@code set} step. */
public final class MysticFields {
    private static final Part<MysticSheet, Traits> TRAITS = new Part<>(MysticSheet::traits, MysticSheet::withTraits);

    /** The ranks in the psionics skill. */
    public static final NumberField<MysticSheet> RANKS = TRAITS.number(
            "ranks", "The ranks in the psionics skill; 0 for no skill.", 0, Traits::ranks, Traits::withRanks);
    /** The abilities that the skill has given it. */
    public static final Field<MysticSheet, List<String>> ABILITIES = Field.of(
            "abilities",
            "The abilities that the skill has given it.",
            Kind.power().list(),
            MysticSheet::abilities,
            (sheet, ids) -> sheet.withAbilities(folded(ids)));
    /** The abilities that it was born with. */
    public static final Field<MysticSheet, List<String>> INNATE = Field.of(
            "innate",
            "The abilities that it was born with, which need no roll.",
            Kind.power().list(),
            MysticSheet::innate,
            (sheet, ids) -> sheet.withInnate(folded(ids)));
    /** What Will adds to a save. */
    public static final NumberField<MysticSheet> WILL =
            TRAITS.number("will", "What Will adds to a save of the mind.", -NUMBER, Traits::will, Traits::withWill);
    /** What Toughness adds to a save. */
    public static final NumberField<MysticSheet> TOUGHNESS = TRAITS.number(
            "toughness",
            "What Toughness adds to a save of the body.",
            -NUMBER,
            Traits::toughness,
            Traits::withToughness);
    /** The ranks in Mystical Resistance. */
    public static final NumberField<MysticSheet> RESISTANCE = TRAITS.number(
            "resistance",
            "The ranks in Mystical Resistance, each worth 1 on a save.",
            0,
            Traits::resistance,
            Traits::withResistance);
    /** The skill points left to spend. */
    public static final NumberField<MysticSheet> SKILL_POINTS = TRAITS.number(
            "skillPoints", "The skill points left to spend.", 0, Traits::skillPoints, Traits::withSkillPoints);
    /** Its failed attempts today. */
    public static final NumberField<MysticSheet> FAILURES = Field.number(
            "failures",
            "Its failed attempts today. Setting this starts no lock.",
            0,
            NUMBER,
            MysticSheet::failures,
            MysticSheet::withFailures);
    /** The seconds since its last failure. */
    public static final NumberField<MysticSheet> SINCE_FAILURE = Field.number(
            "sinceFailure",
            "The seconds since its last failure. After 24 hours the count of failures starts afresh.",
            0,
            Locks.DAY - 1,
            MysticSheet::sinceFailure,
            MysticSheet::withSinceFailure);
    /** What sort of thing it is. */
    public static final Field<MysticSheet, Nature> NATURE = Field.of(
            "nature",
            "What sort of thing it is. A plain object gets no save.",
            Kind.oneOf(Nature.class),
            sheet -> sheet.traits().nature(),
            (sheet, nature) -> sheet.withTraits(sheet.traits().withNature(nature)));
    /** What it is shut out of; read-only. */
    public static final Field<MysticSheet, Lock> LOCK = Field.readOnly(
            "lock", "What failed attempts have shut it out of.", Kind.oneOf(Lock.class), MysticSheet::lock);
    /** How many abilities the skill has given it; read-only. */
    public static final NumberField<MysticSheet> KNOWN = Field.readOnlyNumber(
            "known",
            "How many abilities the skill has given it.",
            sheet -> sheet.abilities().size());
    /** The abilities that it has running; read-only. */
    public static final Field<MysticSheet, List<String>> ACTIVE = Field.readOnly(
            "active", "The abilities that it has running.", Kind.power().list(), MysticSheet::active);

    static final List<Field<MysticSheet, ?>> ALL = List.of(
            RANKS,
            ABILITIES,
            INNATE,
            WILL,
            TOUGHNESS,
            RESISTANCE,
            SKILL_POINTS,
            FAILURES,
            SINCE_FAILURE,
            NATURE,
            LOCK,
            KNOWN,
            ACTIVE);

    private MysticFields() {}

    private static List<String> folded(List<String> ids) {
        return ids.stream().map(Names::fold).toList();
    }
}
