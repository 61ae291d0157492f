package io.github.psionics.saga.action;

import static io.github.psionics.saga.text.Headings.METAMORPH;

import io.github.psionics.Action;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Upkeep;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.psion.Concentration;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;

/** Lets go of what a psion is keeping up. */
public final class Release {
    public static final Param<String> POWER =
            Param.of("power", "The one power to let go of; without it, all of them.", Kind.power());

    private static final Clause NOTHING = METAMORPH.reading(
            "release.nothing",
            "{0} is keeping up no such power.",
            "Metamorph lasts for up to an hour and maintaining is a choice, so a psion can end either; there must be one to end.");

    private static final Upkeep HELD =
            Concentration.upkeep(NOTHING, NOTHING).including(SagaEffects.TRANSFORMED, Metamorph.POWER.id());

    public static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "release",
                    METAMORPH,
                    "Ends the psion's concentration on a power, or a Metamorph before its hour is up.")
            .timing(Timing.FREE)
            .secret(true)
            .addOptional(POWER)
            .usage(Usage.OTHER.on(Usage.Recipient.SELF))
            .rows(HELD.rows(POWER))
            .addGuards(Readiness.ABLE)
            .rule(HELD.release(POWER))
            .build();

    private Release() {}

    /** Returns the end of the psion's concentration and Metamorph. */
    public static Action<SagaSheet> by(String psion) {
        return ACTION.by(psion);
    }
}
