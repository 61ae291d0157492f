package io.github.psionics.palladium;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.github.psionics.rule.Usage;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The fields of a {@link PalladiumSheet}, for measures ({@code PP.of("kira")}) and the host's {@code set} step. */
public final class PalladiumFields {
    static final Fields<PalladiumSheet> ALL = new Fields<>();
    private static final Part<PalladiumSheet, Traits> TRAITS =
            ALL.part(PalladiumSheet::traits, PalladiumSheet::withTraits);

    /** Eight compound boosts multiply by 3^8 before they divide, and that must still fit in a long. */
    private static final long LARGEST_FIGURE = 1_000_000_000_000_000L;

    private static final Kind<Spell> SPELL = Kind.struct(
            Spell.of(Level.D2, 0),
            List.of(
                    Field.of("level", "Its power level.", Kind.oneOf(Level.class), Spell::level, Spell::withLevel)
                            .required(),
                    Field.number("skill", "What skill in it adds to Ki.", 0, NUMBER, Spell::skill, Spell::withSkill),
                    figure(
                            "rangeMeters",
                            "Its range; its level's if omitted.",
                            Spell::rangeMeters,
                            Spell::withRangeMeters),
                    figure(
                            "durationSeconds",
                            "Its duration; its level's if omitted.",
                            Spell::durationSeconds,
                            Spell::withDurationSeconds),
                    figure(
                            "pounds",
                            "The weight that it moves; its level's if omitted.",
                            Spell::pounds,
                            Spell::withPounds),
                    figure(
                            "effect",
                            "The size of its effect in the host's own unit.",
                            Spell::effect,
                            Spell::withEffect),
                    Field.<Spell, Option<Usage.Purpose>>of(
                            "purpose",
                            "What it is for, by which a menu groups and aims it.",
                            Kind.oneOf(Usage.Purpose.class).optional(),
                            spell -> Option.ofOptional(spell.purpose()),
                            (spell, purpose) -> spell.withPurpose(purpose.toJavaOptional()))));

    public static final Field<PalladiumSheet, Option<Integer>> KI = TRAITS.field(
            "ki",
            "The Ki stat; absent for a creature that can neither cast nor negate.",
            Kind.whole(0, NUMBER).optional(),
            traits -> traits.ki().isPresent() ? Option.some(traits.ki().getAsInt()) : Option.none(),
            (traits, ki) -> traits.withKi(ki.fold(OptionalInt::empty, OptionalInt::of)));
    public static final NumberField<PalladiumSheet> PP = ALL.number(
                    "pp",
                    "Its Psionic Points; maxPp if omitted.",
                    0,
                    NUMBER,
                    PalladiumSheet::pp,
                    PalladiumSheet::withPp)
            .orElse(sheet -> sheet.traits().maxPp());
    public static final NumberField<PalladiumSheet> MAX_PP = TRAITS.number(
                    "maxPp",
                    "The most Psionic Points that recovery gives; at least pp if omitted.",
                    0,
                    Traits::maxPp,
                    Traits::withMaxPp)
            .orElse(sheet -> Math.max(sheet.pp(), sheet.traits().maxPp()));
    public static final NumberField<PalladiumSheet> DAMAGE = ALL.number(
                    "damage",
                    "The health that it has left, which may be below zero; maxDamage if omitted.",
                    -NUMBER,
                    NUMBER,
                    PalladiumSheet::damage,
                    PalladiumSheet::withDamage)
            .orElse(sheet -> sheet.traits().maxDamage());
    public static final NumberField<PalladiumSheet> MAX_DAMAGE = TRAITS.number(
                    "maxDamage",
                    "The most Damage that healing gives; at least damage if omitted.",
                    0,
                    Traits::maxDamage,
                    Traits::withMaxDamage)
            .orElse(sheet -> Math.max(sheet.damage(), sheet.traits().maxDamage()));
    public static final Field<PalladiumSheet, Map<String, Spell>> SPELLS =
            TRAITS.field("spells", "Its spells by name.", Kind.text().mapTo(SPELL), Traits::spells, Traits::withSpells);
    public static final NumberField<PalladiumSheet> ACTIONS_PER_ROUND = TRAITS.number(
            "actionsPerRound",
            "Its combat actions in a round, which decide how many rounds a cast takes.",
            1,
            Traits::actionsPerRound,
            Traits::withActionsPerRound);
    public static final Field<PalladiumSheet, Boolean> UNCONSCIOUS = TRAITS.flag(
            "unconscious",
            "Whether the host has put it out of action, so that it can neither cast nor negate.",
            Traits::unconscious,
            Traits::withUnconscious);
    public static final Field<PalladiumSheet, Boolean> DYING = ALL.readOnly(
            "dying",
            "Whether its Damage is below zero, so that it needs medical care.",
            Kind.flag(),
            PalladiumSheet::isDying);

    private PalladiumFields() {}

    private static Field<Spell, OptionalLong> figure(
            String id,
            String meaning,
            Function<Spell, OptionalLong> getter,
            BiFunction<Spell, OptionalLong, Spell> wither) {
        Kind<OptionalLong> kind = Kind.large(0, LARGEST_FIGURE)
                .optional()
                .as(
                        given -> given.fold(OptionalLong::empty, OptionalLong::of),
                        own -> own.isPresent() ? Option.some(own.getAsLong()) : Option.none());
        return Field.of(id, meaning, kind, getter, wither);
    }
}
