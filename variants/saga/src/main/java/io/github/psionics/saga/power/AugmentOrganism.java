package io.github.psionics.saga.power;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.TargetRefusals;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;

/** Raises a Strength or Dexterity modifier for five minutes. */
public final class AugmentOrganism {
    public static final Param<Attribute> ATTRIBUTE =
            Param.of("attribute", "The modifier to raise.", Kind.oneOf(List.of(Attribute.STR, Attribute.DEX)));

    private static final Citation CITED = Saga.SOURCE.heading("Augment Organism");
    private static final int MOST_AT_ONCE = 2;
    private static final Duration FIVE_MINUTES = Duration.seconds(300);
    private static final Clause FULL =
            CITED.text("augment.full", "{0} is already augmented twice.").toActor();

    public static final SagaPower POWER = SagaPower.builder(
                    "augment-organism",
                    CITED,
                    "A living creature in sight gains +1 to its Str or Dex modifier for five minutes, twice over at most.")
            .usage(Usage.BOOST.on(Usage.Recipient.ALLY))
            .aim(Aim.inSight(Aim.ANY_DISTANCE))
            .addDcs(10)
            .strain(1)
            .addRequired(ATTRIBUTE)
            .rows(Candidate.Rows.oneForEach(ATTRIBUTE, List.of(Attribute.STR, Attribute.DEX)))
            .addReadings(
                    CITED.reading(
                            "reading.augment",
                            "The limit of two is on uses running at once on one target, whoever made them, and each keeps its own time.",
                            "The text gives the limit with the bonuses that two uses make together, and names no day or lifetime."))
            .requirement(AugmentOrganism::refusal)
            .effect(AugmentOrganism::augment)
            .build();

    private AugmentOrganism() {}

    /** Returns its use by a psion on Strength or Dexterity. */
    public static Action<SagaSheet> by(String psion, Attribute attribute) {
        return POWER.by(psion).with(ATTRIBUTE, attribute);
    }

    private static Option<Refusal> refusal(Use use) {
        Creature<SagaSheet> target = use.target();
        boolean full = target.effects().count(effect -> effect.is(SagaEffects.AUGMENTED)) >= MOST_AT_ONCE;
        return full ? Option.some(target.refuse(FULL)) : TargetRefusals.notLiving(target);
    }

    private static Verdict augment(Use use) {
        if (!use.roll().passes()) {
            return Outcome.FAILURE;
        }
        use.target()
                .gain(SagaEffects.AUGMENTED
                        .lasting(FIVE_MINUTES)
                        .about(use.action().get(ATTRIBUTE).id()));
        return Outcome.SUCCESS;
    }
}
