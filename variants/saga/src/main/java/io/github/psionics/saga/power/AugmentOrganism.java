package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.AUGMENT_ORGANISM;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;
import java.util.List;

/** Raises a Strength or Dexterity modifier for five minutes. */
public final class AugmentOrganism {
    public static final Param<Attribute> ATTRIBUTE =
            Param.of("attribute", "The modifier to raise.", Kind.oneOf(List.of(Attribute.STR, Attribute.DEX)));

    private static final int MOST_AT_ONCE = 2;
    private static final Effect FOR_FIVE_MINUTES = SagaEffects.AUGMENTED.lasting(Duration.seconds(300));
    private static final Clause FULL = AUGMENT_ORGANISM
            .text("augment.full", "{0} is already augmented twice.")
            .toActor();

    public static final SagaPower POWER = SagaPower.builder(
                    "augment-organism",
                    AUGMENT_ORGANISM,
                    "A living creature in sight gains +1 to its Str or Dex modifier for five minutes, twice over at most.")
            .usage(Usage.BOOST.on(Usage.Recipient.ALLY))
            .aim(Aim.inSight(Aim.ANY_DISTANCE))
            .addDcs(10)
            .strain(1)
            .addRequired(ATTRIBUTE)
            .rows(Candidate.Rows.oneForEach(ATTRIBUTE, List.of(Attribute.STR, Attribute.DEX)))
            .addReadings(
                    AUGMENT_ORGANISM.reading(
                            "reading.augment",
                            "The limit of two is on uses running at once on one target, whoever made them, and each keeps its own time.",
                            "The text gives the limit with the bonuses that two uses make together, and names no day or lifetime."))
            .addRestrictions(Restriction.onTarget(AugmentOrganism::isFull, FULL), Restriction.LIVING_TARGET)
            .onPass(AugmentOrganism::augment)
            .build();

    private AugmentOrganism() {}

    /** Returns its use by a psion on Strength or Dexterity. */
    public static Action<SagaSheet> by(String psion, Attribute attribute) {
        return POWER.by(psion).with(ATTRIBUTE, attribute);
    }

    private static boolean isFull(SagaSheet target) {
        return target.effects().count(effect -> effect.is(SagaEffects.AUGMENTED)) >= MOST_AT_ONCE;
    }

    private static void augment(Use use) {
        use.target().gain(FOR_FIVE_MINUTES.about(use.get(ATTRIBUTE).id()));
    }
}
