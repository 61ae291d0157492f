package io.github.psionics.hyperlite.institute;

import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import java.util.List;
import java.util.Map;

/** The fields that the Institute adds to the {@link HyperliteFields}. */
public final class InstituteFields {
    /** The powers known, by id, each at rank 1. Scenarios give them as a list. */
    public static final Field<HyperliteSheet, Map<String, Integer>> POWERS =
            HyperliteFields.powers("The powers that it has learned.", Kind.power(), false);
    /** Whether it has left or been expelled. */
    public static final Field<HyperliteSheet, Boolean> COURSE_OVER = HyperliteFields.TRAITS.field(
            "courseOver",
            "Whether it has left the Institute or been expelled.",
            Kind.flag(),
            Traits::courseOver,
            Traits::withCourseOver);
    /** The astral clock. */
    public static final NumberField<HyperliteSheet> ASTRAL_SECONDS = Field.number(
            "astralSeconds",
            "The seconds out of the body since it left or last made an upkeep test.",
            0,
            HyperliteSheet.ASTRAL_PERIOD - 1,
            HyperliteSheet::astralSeconds,
            HyperliteSheet::withAstralSeconds);

    static final List<Field<HyperliteSheet, ?>> ALL =
            List.of(POWERS, COURSE_OVER, ASTRAL_SECONDS, HyperliteFields.untrainedPsi());

    private InstituteFields() {}
}
