package io.github.psionics.hyperlite;

import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.vavr.control.Option;

/**
 * The fields of a {@link HyperliteSheet} that are the same in the three systems, for measures ({@code END.of("kira")})
 * and the host's {@code set} step.
 */
public final class HyperliteFields {
    static final Fields<HyperliteSheet> ALL = new Fields<>();
    private static final Part<HyperliteSheet, Traits> TRAITS =
            ALL.part(HyperliteSheet::traits, HyperliteSheet::withTraits);

    public static final NumberField<HyperliteSheet> STR = ability(Ability.STR, "STR as it stands, after damage.");
    public static final NumberField<HyperliteSheet> AGI = ability(Ability.AGI, "AGI as it stands, after damage.");
    public static final Field<HyperliteSheet, Option<Integer>> MAX_END = TRAITS.field(
            "maxEnd",
            "The END score, which Survival reads and at which recovery stops. Without it, nothing caps END.",
            Kind.whole(0, Limits.NUMBER).optional(),
            Traits::maxEnd,
            Traits::withMaxEnd);

    public static final NumberField<HyperliteSheet> END = ability(
                    Ability.END, "END as it stands, after damage and the cost of powers; maxEnd if only that is given.")
            .orElse(sheet -> sheet.traits().maxEnd().getOrElse(Traits.AVERAGE));

    public static final NumberField<HyperliteSheet> INT =
            TRAITS.number("int", "The INT score.", 0, Traits::intelligence, Traits::withIntelligence);
    public static final NumberField<HyperliteSheet> PRE =
            TRAITS.number("pre", "The PRE score.", 0, Traits::presence, Traits::withPresence);
    public static final NumberField<HyperliteSheet> PSI = TRAITS.number(
            "psi", "The permanent PSI score, which Guardians do not use.", 0, Traits::psi, Traits::withPsi);
    public static final Field<HyperliteSheet, Boolean> GUARDIAN = TRAITS.flag(
            "guardian", "Whether it belongs to the Order of Guardians.", Traits::guardian, Traits::withGuardian);

    public static final NumberField<HyperliteSheet> FENCING = TRAITS.number(
                    "fencing",
                    "The Fencing skill, with the Order's +1 in it; 1 for a Guardian unless given.",
                    0,
                    Traits::fencing,
                    Traits::withFencing)
            .orElse(sheet -> sheet.traits().guardian() ? 1 : 0);
    public static final NumberField<HyperliteSheet> TERMS = TRAITS.number(
            "terms",
            "The terms served, which lower the PSI of Quick Powers at creation.",
            0,
            Traits::terms,
            Traits::withTerms);
    public static final NumberField<HyperliteSheet> AGE =
            TRAITS.number("age", "The age in years.", 0, Traits::age, Traits::withAge);
    public static final NumberField<HyperliteSheet> STAGE = TRAITS.number(
            "stage", "How many of the Institute's stages it has survived.", 0, 3, Traits::stage, Traits::withStage);
    public static final Field<HyperliteSheet, Status> STATUS = TRAITS.field(
            "status",
            "Whether it is awake, unconscious or dead.",
            Kind.oneOf(Status.class),
            Traits::status,
            Traits::withStatus);
    public static final Field<HyperliteSheet, Boolean> ASTRAL = ALL.field(
            "astral",
            "Whether it is out of its body, by the Institute's Astral Projection.",
            Kind.flag(),
            HyperliteSheet::astral,
            HyperliteSheet::withAstral);
    public static final Field<HyperliteSheet, Boolean> EXHAUSTED = ALL.readOnly(
            "exhausted",
            "Whether END is 0, so that its abilities count 2 lower.",
            Kind.flag(),
            HyperliteSheet::isExhausted);

    public static final Field<HyperliteSheet, Boolean> WOUNDED = ALL.readOnly(
            "wounded",
            "Whether STR or AGI is 0, so that its abilities count 2 lower. This does not add to exhaustion.",
            Kind.flag(),
            HyperliteSheet::isWounded);

    public static final NumberField<HyperliteSheet> HEALTH = ALL.readOnlyNumber(
            "health",
            "STR, AGI and END added up. At 0 it is down.",
            sheet -> Limits.saturate(sheet.str() + sheet.agi() + sheet.end()));

    private HyperliteFields() {}

    private static NumberField<HyperliteSheet> ability(Ability ability, String description) {
        return ALL.number(
                Named.idOf(ability),
                description,
                0,
                Limits.NUMBER,
                sheet -> sheet.score(ability),
                (sheet, score) -> sheet.with(ability, score));
    }
}
