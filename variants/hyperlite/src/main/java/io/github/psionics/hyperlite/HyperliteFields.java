package io.github.psionics.hyperlite;

import io.github.psionics.Limits;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/**
 * The fields of a {@link HyperliteSheet} that are the same in the three systems, for measures ({@code END.of("kira")})
 * and the host's {@code set} step.
 */
public final class HyperliteFields {
    /** Makes the fields that the {@link Traits} hold, for the three systems. */
    public static final Part<HyperliteSheet, Traits> TRAITS =
            new Part<>(HyperliteSheet::traits, HyperliteSheet::withTraits);

    /** STR as it stands. */
    public static final NumberField<HyperliteSheet> STR = ability(Ability.STR, "STR as it stands, after damage.");
    /** AGI as it stands. */
    public static final NumberField<HyperliteSheet> AGI = ability(Ability.AGI, "AGI as it stands, after damage.");
    /** END as it stands. */
    public static final NumberField<HyperliteSheet> END = ability(
                    Ability.END, "END as it stands, after damage and the cost of powers; maxEnd if only that is given.")
            .orElse(sheet -> sheet.traits().maxEnd().getOrElse(Traits.AVERAGE));
    /** The END score. */
    public static final Field<HyperliteSheet, Option<Integer>> MAX_END = TRAITS.field(
            "maxEnd",
            "The END score, which Survival reads and at which recovery stops. Without it, nothing caps END.",
            Kind.whole(0, Limits.NUMBER).optional(),
            Traits::maxEnd,
            Traits::withMaxEnd);
    /** INT. */
    public static final NumberField<HyperliteSheet> INT =
            TRAITS.number("int", "The INT score.", 0, Limits.NUMBER, Traits::intelligence, Traits::withIntelligence);
    /** PRE. */
    public static final NumberField<HyperliteSheet> PRE =
            TRAITS.number("pre", "The PRE score.", 0, Limits.NUMBER, Traits::presence, Traits::withPresence);
    /** The permanent PSI. */
    public static final NumberField<HyperliteSheet> PSI = TRAITS.number(
            "psi",
            "The permanent PSI score, which Guardians do not use.",
            0,
            Limits.NUMBER,
            Traits::psi,
            Traits::withPsi);
    /** Membership of the Order. */
    public static final Field<HyperliteSheet, Boolean> GUARDIAN = TRAITS.field(
            "guardian",
            "Whether it belongs to the Order of Guardians.",
            Kind.flag(),
            Traits::guardian,
            Traits::withGuardian);
    /** The Fencing skill. */
    public static final NumberField<HyperliteSheet> FENCING = TRAITS.number(
                    "fencing",
                    "The Fencing skill, with the Order's +1 in it; 1 for a Guardian unless given.",
                    0,
                    Limits.NUMBER,
                    Traits::fencing,
                    Traits::withFencing)
            .orElse(sheet -> sheet.traits().guardian() ? 1 : 0);
    /** The terms served. */
    public static final NumberField<HyperliteSheet> TERMS = TRAITS.number(
            "terms",
            "The terms served, which lower the PSI of Quick Powers at creation.",
            0,
            Limits.NUMBER,
            Traits::terms,
            Traits::withTerms);
    /** The age. */
    public static final NumberField<HyperliteSheet> AGE =
            TRAITS.number("age", "The age in years.", 0, Limits.NUMBER, Traits::age, Traits::withAge);
    /** The Institute's stages survived. */
    public static final NumberField<HyperliteSheet> STAGE = TRAITS.number(
            "stage", "How many of the Institute's stages it has survived.", 0, 3, Traits::stage, Traits::withStage);
    /** Whether it is awake, unconscious or dead. */
    public static final Field<HyperliteSheet, Status> STATUS = TRAITS.field(
            "status",
            "Whether it is awake, unconscious or dead.",
            Kind.oneOf(Status.class),
            Traits::status,
            Traits::withStatus);
    /** Whether it is out of its body. */
    public static final Field<HyperliteSheet, Boolean> ASTRAL = Field.of(
            "astral",
            "Whether it is out of its body, by the Institute's Astral Projection.",
            Kind.flag(),
            HyperliteSheet::astral,
            HyperliteSheet::withAstral);
    /** Whether it is out of END. */
    public static final Field<HyperliteSheet, Boolean> EXHAUSTED = Field.readOnly(
            "exhausted",
            "Whether END is 0, so that its abilities count 2 lower.",
            Kind.flag(),
            HyperliteSheet::isExhausted);

    /** Whether STR or AGI is 0. */
    public static final Field<HyperliteSheet, Boolean> WOUNDED = Field.readOnly(
            "wounded",
            "Whether STR or AGI is 0, so that its abilities count 2 lower. This does not add to exhaustion.",
            Kind.flag(),
            HyperliteSheet::isWounded);

    /** What is left of the three abilities that damage lowers. */
    public static final NumberField<HyperliteSheet> HEALTH = Field.readOnlyNumber(
            "health",
            "STR, AGI and END added up. At 0 it is down.",
            sheet -> Limits.saturate(sheet.str() + sheet.agi() + sheet.end()));

    static final List<Field<HyperliteSheet, ?>> SHARED = List.of(
            STR, AGI, MAX_END, END, INT, PRE, PSI, GUARDIAN, FENCING, TERMS, AGE, STAGE, STATUS, ASTRAL, EXHAUSTED,
            WOUNDED, HEALTH);

    private HyperliteFields() {}

    /** Returns one system's field {@code powers}, which is saved as ranks by id or else as a list of ids. */
    public static Field<HyperliteSheet, Map<String, Integer>> powers(
            String description, Kind<String> ids, boolean ranked) {
        return TRAITS.field("powers", description, new PowersKind(ids, ranked), Traits::powers, Traits::withPowers);
    }

    /** Returns the field {@code effectivePsi} of a system in which PSI is not trained. */
    public static NumberField<HyperliteSheet> untrainedPsi() {
        return Field.readOnlyNumber("effectivePsi", "The same as psi, since this system does not train it.", PSI::get);
    }

    private static NumberField<HyperliteSheet> ability(Ability ability, String description) {
        return Field.number(
                Names.of(ability),
                description,
                0,
                Limits.NUMBER,
                sheet -> sheet.score(ability),
                (sheet, score) -> sheet.with(ability, score));
    }
}
