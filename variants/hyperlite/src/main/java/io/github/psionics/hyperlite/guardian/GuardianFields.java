package io.github.psionics.hyperlite.guardian;

import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import java.util.List;

/** The fields that the Guardians add to the {@link HyperliteFields}. */
public final class GuardianFields {
    /** Whether it has been parted from its Laserblade. */
    public static final Field<HyperliteSheet, Boolean> DISARMED = HyperliteFields.TRAITS.field(
            "disarmed",
            "Whether it has been parted from its Laserblade.",
            Kind.flag(),
            Traits::disarmed,
            Traits::withDisarmed);
    /** Whether it is a device. */
    public static final Field<HyperliteSheet, Boolean> ELECTRONIC = HyperliteFields.TRAITS.field(
            "electronic",
            "Whether it is a device, which Cloud Minds cannot fool.",
            Kind.flag(),
            Traits::electronic,
            Traits::withElectronic);
    /** STR for tests. */
    public static final NumberField<HyperliteSheet> EFFECTIVE_STR = Field.readOnlyNumber(
            "effectiveStr",
            "STR for tests, with Prowess and before any penalty.",
            sheet -> Prowess.score(sheet, Ability.STR));
    /** AGI for tests. */
    public static final NumberField<HyperliteSheet> EFFECTIVE_AGI = Field.readOnlyNumber(
            "effectiveAgi",
            "AGI for tests, with Prowess and before any penalty.",
            sheet -> Prowess.score(sheet, Ability.AGI));

    static final List<Field<HyperliteSheet, ?>> ALL = List.of(
            DISARMED,
            ELECTRONIC,
            EFFECTIVE_STR,
            EFFECTIVE_AGI,
            HyperliteFields.powers(
                    "Powers from the other two systems, which are kept and not used: every Guardian has all five of the Order's.",
                    Kind.text(),
                    true),
            HyperliteFields.untrainedPsi());

    private GuardianFields() {}
}
