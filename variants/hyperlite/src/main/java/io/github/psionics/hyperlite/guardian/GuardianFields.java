package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Limits;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;

/** The fields that the Guardians add to the {@link HyperliteFields}. */
public final class GuardianFields {
    static final Fields<HyperliteSheet> ALL = new Fields<>();
    private static final Part<HyperliteSheet, Traits> TRAITS =
            ALL.part(HyperliteSheet::traits, HyperliteSheet::withTraits);

    public static final Field<HyperliteSheet, Boolean> DISARMED = TRAITS.flag(
            "disarmed", "Whether it has been parted from its Laserblade.", Traits::disarmed, Traits::withDisarmed);

    public static final Field<HyperliteSheet, Boolean> ELECTRONIC = TRAITS.flag(
            "electronic",
            "Whether it is a device, which Cloud Minds cannot fool.",
            Traits::electronic,
            Traits::withElectronic);
    public static final NumberField<HyperliteSheet> EFFECTIVE_STR = ALL.readOnlyNumber(
            "effectiveStr",
            "STR for tests, with Prowess and before any penalty.",
            sheet -> Prowess.score(sheet, Ability.STR));
    public static final NumberField<HyperliteSheet> EFFECTIVE_AGI = ALL.readOnlyNumber(
            "effectiveAgi",
            "AGI for tests, with Prowess and before any penalty.",
            sheet -> Prowess.score(sheet, Ability.AGI));

    public static final Field<HyperliteSheet, KnownPowers> POWERS = TRAITS.field(
                    "powers",
                    "Powers from the other two systems, which are kept and not used: every Guardian has all five of the Order's.",
                    KnownPowers.ranksOf(Kind.text(), Limits.NUMBER),
                    Traits::powers,
                    Traits::withPowers)
            .bookkeeping();
    public static final NumberField<HyperliteSheet> EFFECTIVE_PSI = ALL.readOnlyNumber(
                    "effectivePsi", "The same as psi, since this system does not train it.", HyperliteFields.PSI::get)
            .bookkeeping();

    private GuardianFields() {}
}
