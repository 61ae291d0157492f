package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Action;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.mystic.mechanic.Concentration;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Timing;

/** Lets go of what a psion holds by concentration. */
public final class StopConcentrating {
    public static final Param<String> ABILITY =
            Param.of("ability", "The one ability to let go of; all if omitted.", Kind.power());

    static final ActionType<MysticSheet> ACTION = ActionType.<MysticSheet>builder(
                    "stop-concentrating", SKILL, "Ends concentration. Starting the ability again takes a new attempt.")
            .addOptional(ABILITY)
            .timing(Timing.FREE)
            .secret(true)
            .rows(Concentration.UPKEEP.rows(ABILITY))
            .rule(Concentration.UPKEEP.release(ABILITY))
            .build();

    private StopConcentrating() {}

    public static Action<MysticSheet> by(String psion) {
        return ACTION.by(psion);
    }

    /** Returns the end of the psion's concentration on one ability. */
    public static Action<MysticSheet> by(String psion, Ability ability) {
        return by(psion).with(ABILITY, ability.id());
    }
}
