package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.FARSEEING;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;

/** Glimpses a known creature at any distance. */
public final class Farseeing {
    public static final Param<Boolean> KNOWN = Param.flag("known", "Whether the psion knows or has met the creature.")
            .orElse(true);

    private static final Effect BARRED_FOR_A_DAY = SagaEffects.UNSEEING.lasting(Duration.seconds(86_400));
    private static final Clause STRANGER = FARSEEING.text("farseeing.stranger", "{0} has never met {1}.");
    private static final Clause LOCKED =
            FARSEEING.text("farseeing.locked", "{0} failed to find {1} less than a day ago.");
    private static final Clause RESISTS =
            FARSEEING.text("farseeing.resists", "eluding Farseeing").gmOnly();

    private static final Clause NOTHING =
            FARSEEING.text("farseeing.nothing", "{0} learns nothing of {1}, not even whether it lives.");
    private static final Clause SEES = FARSEEING.text(
            "farseeing.sees",
            "{0} senses that {1} lives, with its rough surroundings, its doings and any strong feeling.");
    private static final Clause SEES_DEAD =
            FARSEEING.text("farseeing.sees-dead", "{0} senses that {1} is dead, with its rough surroundings.");

    public static final SagaPower POWER = SagaPower.builder(
                    "farseeing",
                    FARSEEING,
                    "Matching the 2d6 + Wis of a creature that the psion knows gives a glimpse of it at any distance; a dead one has a fixed DC instead. A failure bars that creature for a day.")
            .timing(Timing.FULL_ROUND)
            .usage(Usage.SENSE)
            .aim(new Aim(Aim.Targets.ONE, Aim.ANY_DISTANCE, false))
            .secret(true)
            .addDcs(13)
            .addOptional(KNOWN)
            .addReadings(FARSEEING.reading(
                    "reading.farseeing",
                    "The bar is on one psion and one creature, and follows a failure against the dead too. A willing creature still rolls.",
                    "The text makes no exception for either."))
            .addRestrictions(Restriction.onUse(
                    use -> !use.get(KNOWN), STRANGER, use -> use.target().name()))
            .addRestrictions(Restriction.onUse(
                    Farseeing::isBarred, LOCKED, use -> use.target().name()))
            .check((use, formula) -> Check.opposed(formula, Tie.ACTOR))
            .effect(Farseeing::seek)
            .build();

    private Farseeing() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static boolean isBarred(Use use) {
        return use.psion()
                .effects()
                .hasAimedAt(SagaEffects.UNSEEING, use.target().name());
    }

    private static Outcome seek(Use use) {
        Creature<SagaSheet> sought = use.target();
        // The dead take the same course with a fixed number, or the account of a failure would give the death away.
        Formula eluding = sought.isDead()
                ? Formula.fixed("being dead", use.power().dcs().get(0))
                : sought.sheet().opposing(Attribute.WIS);
        boolean found = use.roll().holdsAgainst(sought.name(), eluding, Tie.ACTOR, RESISTS);
        if (found) {
            use.wielder().note(sought.isDead() ? SEES_DEAD : SEES, sought.name());
        } else if (!use.isReflected()) {
            use.psion().note(NOTHING, sought.name());
            use.psion().gain(BARRED_FOR_A_DAY.aimedAt(sought.name()));
        }
        return Outcome.of(found);
    }
}
