package io.github.psionics.hyperlite.quick;

import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import java.util.List;
import java.util.Map;

/** The fields that Quick Powers adds to the {@link HyperliteFields}. */
public final class QuickFields {
    static final int HIGHEST_PSI = 15;

    /** The permanent ranks, by power id. */
    public static final Field<HyperliteSheet, Map<String, Integer>> POWERS =
            HyperliteFields.powers("The permanent rank of each power that it has.", Kind.power(), true);
    /** The ids of the powers in training. */
    public static final Field<HyperliteSheet, List<String>> TRAINING = HyperliteFields.TRAITS.field(
            "training",
            "The powers in training, each of which counts 1 higher.",
            Kind.power().list(),
            Traits::training,
            Traits::withTraining);
    /** Whether PSI is in training. */
    public static final Field<HyperliteSheet, Boolean> TRAINING_PSI = HyperliteFields.TRAITS.field(
            "trainingPsi",
            "Whether PSI is in training, and so counts 1 higher.",
            Kind.flag(),
            Traits::trainingPsi,
            Traits::withTrainingPsi);
    /** PSI with the +1 of training. */
    public static final NumberField<HyperliteSheet> EFFECTIVE_PSI = Field.readOnlyNumber(
            "effectivePsi",
            "PSI with the +1 of training, 15 at most, before any penalty.",
            sheet -> effectivePsi(sheet.traits()));

    static final List<Field<HyperliteSheet, ?>> ALL = List.of(POWERS, TRAINING, TRAINING_PSI, EFFECTIVE_PSI);

    private QuickFields() {}

    static int effectivePsi(Traits traits) {
        return Math.min(HIGHEST_PSI, traits.psi() + (traits.trainingPsi() ? 1 : 0));
    }
}
