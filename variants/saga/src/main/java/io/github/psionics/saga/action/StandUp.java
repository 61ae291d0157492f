package io.github.psionics.saga.action;

import static io.github.psionics.saga.text.Headings.SLAM;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;

/** Gets up after Slam. */
public final class StandUp {
    private static final Clause UPRIGHT = SLAM.host("stand-up.upright", "{0} is not prone.");

    public static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "stand-up", SLAM, "A prone creature gets up. Everyone does when the combat ends.")
            .cost("what the host game charges for it")
            .usage(Usage.MOVE)
            .addGuards(Readiness.ABLE)
            .refusing(UPRIGHT, (actor, action) -> !actor.effects().has(SagaEffects.PRONE))
            .rule((table, action) -> {
                table.actor().lose(SagaEffects.PRONE);
                return Outcome.SUCCESS;
            })
            .build();

    private StandUp() {}

    public static Action<SagaSheet> by(String actor) {
        return ACTION.by(actor);
    }
}
