package io.github.psionics.hyperlite.institute;

import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;

/** The fields that the Institute adds to the {@link HyperliteFields}. */
public final class InstituteFields {
    static final Fields<HyperliteSheet> ALL = new Fields<>();
    private static final Part<HyperliteSheet, Traits> TRAITS =
            ALL.part(HyperliteSheet::traits, HyperliteSheet::withTraits);

    public static final Field<HyperliteSheet, KnownPowers> POWERS = TRAITS.field(
            "powers",
            "The powers that it has learned.",
            KnownPowers.listOf(Kind.power()),
            Traits::powers,
            Traits::withPowers);
    public static final Field<HyperliteSheet, Boolean> COURSE_OVER = TRAITS.flag(
            "courseOver",
            "Whether it has left the Institute or been expelled.",
            Traits::courseOver,
            Traits::withCourseOver);
    public static final NumberField<HyperliteSheet> ASTRAL_SECONDS = ALL.number(
                    "astralSeconds",
                    "The seconds out of the body since it left or last made an upkeep test.",
                    0,
                    HyperliteSheet.ASTRAL_PERIOD - 1,
                    HyperliteSheet::astralSeconds,
                    HyperliteSheet::withAstralSeconds)
            .bookkeeping();

    public static final NumberField<HyperliteSheet> EFFECTIVE_PSI = ALL.readOnlyNumber(
                    "effectivePsi", "The same as psi, since this system does not train it.", HyperliteFields.PSI::get)
            .bookkeeping();

    private InstituteFields() {}
}
