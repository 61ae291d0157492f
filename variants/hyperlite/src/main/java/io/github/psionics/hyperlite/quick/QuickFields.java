package io.github.psionics.hyperlite.quick;

import io.github.psionics.Limits;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import java.util.List;

/** The fields that Quick Powers adds to the {@link HyperliteFields}. */
public final class QuickFields {
    static final Fields<HyperliteSheet> ALL = new Fields<>();
    private static final Part<HyperliteSheet, Traits> TRAITS =
            ALL.part(HyperliteSheet::traits, HyperliteSheet::withTraits);

    static final int HIGHEST_PSI = 15;

    public static final Field<HyperliteSheet, KnownPowers> POWERS = TRAITS.field(
            "powers",
            "The permanent rank of each power that it has.",
            KnownPowers.ranksOf(Kind.power(), Limits.NUMBER),
            Traits::powers,
            Traits::withPowers);
    public static final Field<HyperliteSheet, List<String>> TRAINING = TRAITS.field(
            "training",
            "The powers in training, each of which counts 1 higher.",
            Kind.power().list(),
            Traits::training,
            Traits::withTraining);
    public static final Field<HyperliteSheet, Boolean> TRAINING_PSI = TRAITS.flag(
            "trainingPsi",
            "Whether PSI is in training, and so counts 1 higher.",
            Traits::trainingPsi,
            Traits::withTrainingPsi);
    public static final NumberField<HyperliteSheet> EFFECTIVE_PSI = ALL.readOnlyNumber(
            "effectivePsi",
            "PSI with the +1 of training, 15 at most, before any penalty.",
            sheet -> effectivePsi(sheet.traits()));

    private QuickFields() {}

    static int effectivePsi(Traits traits) {
        return Math.min(HIGHEST_PSI, traits.psi() + (traits.trainingPsi() ? 1 : 0));
    }
}
