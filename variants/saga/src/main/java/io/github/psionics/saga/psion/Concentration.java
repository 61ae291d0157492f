package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.CRUSH;

import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Upkeep;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.text.Clause;

/** The powers that a psion keeps up from round to round. */
public final class Concentration {
    private static final Clause NOTHING = CRUSH.reading(
            "maintain.nothing",
            "{0} is not concentrating on any power.",
            SagaEffects.CONCENTRATING.clause().reason());
    private static final Clause NOT_THAT =
            CRUSH.reading("maintain.not-that", "{0} is not concentrating on {1}.", NOTHING.reason());

    /** What {@code maintain} can keep up. */
    public static final Upkeep UPKEEP = upkeep(NOTHING, NOT_THAT);

    private Concentration() {}

    /** Returns the upkeep of those powers, with other refusals. */
    public static Upkeep upkeep(Clause idle, Clause notHeld) {
        return Upkeep.of(SagaEffects.CONCENTRATING.lasting(Duration.keptUpEachRound()), idle, notHeld)
                .including(SagaEffects.LEAST_TIER, "move-object");
    }
}
