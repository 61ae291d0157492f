package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.METAMORPH;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.action.Release;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;

/** Changes the psion's looks for an hour, or until {@link Release}. */
public final class Metamorph {
    public static final Param<String> MIMICS =
            Param.of("mimics", "The name of an individual to mimic, who must be in sight.", Kind.text());
    public static final Param<Boolean> SAME_SPECIES = Param.flag(
                    "sameSpecies", "Whether the new look is of the psion's own species.")
            .orElse(true);

    private static final Effect FOR_AN_HOUR = SagaEffects.TRANSFORMED.lasting(Duration.seconds(3_600));
    private static final Clause ALIEN = METAMORPH.text("metamorph.species", "{0} can look only like its own species.");
    private static final Clause UNSEEN =
            METAMORPH.text("metamorph.unseen", "{0} must see {1} to mimic that individual.");

    public static final SagaPower POWER = SagaPower.builder(
                    "metamorph",
                    METAMORPH,
                    "For up to an hour the psion looks like any member of its species, or like one individual in sight. No statistic changes.")
            .aim(Aim.SELF)
            .secret(true)
            .addDcs(10)
            .strain(1)
            .addOptional(MIMICS, SAME_SPECIES, Aim.LINE_OF_SIGHT)
            .addReadings(METAMORPH.reading(
                    "reading.metamorph",
                    "The individual must be in sight only when the power is used.",
                    "A disguise that needed its original in view for an hour would be of no use."))
            .addRestrictions(Restriction.onUse(use -> !use.get(SAME_SPECIES), ALIEN))
            .addRestrictions(Restriction.onUse(
                    use -> use.action().has(MIMICS) && !use.get(Aim.LINE_OF_SIGHT), UNSEEN, use -> use.get(MIMICS)))
            .onPass(Metamorph::transform)
            .build();

    private Metamorph() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void transform(Use use) {
        use.psion().lose(SagaEffects.TRANSFORMED);
        use.psion().gain(FOR_AN_HOUR.about(use.action().find(MIMICS).getOrElse("")));
    }
}
