package io.github.psionics.mystic;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;

/** Lets go of what a psion is concentrating on. */
public final class StopConcentrating {
    /** The id of the one ability to let go of. */
    public static final Param<String> ABILITY =
            Param.of("ability", "The one ability to let go of; all if omitted.", Kind.power());

    private static final Clause IDLE = Mystic.SKILL.host("stop.idle", "{0} is concentrating on nothing.");
    private static final Clause NOT_HELD = Mystic.SKILL.host("stop.not-held", "{0} is not concentrating on {1}.");

    static final ActionType<MysticSheet> ACTION = ActionType.<MysticSheet>builder(
                    "stop-concentrating",
                    Mystic.SKILL,
                    "Ends concentration. Starting the ability again takes a new attempt.")
            .addOptional(ABILITY)
            .timing(Timing.FREE)
            .rule(StopConcentrating::resolve)
            .build();

    private StopConcentrating() {}

    /** Returns the end of all the psion's concentration. */
    public static Action<MysticSheet> by(String psion) {
        return ACTION.by(psion);
    }

    /** Returns the end of the psion's concentration on one ability. */
    public static Action<MysticSheet> by(String psion, Ability ability) {
        return by(psion).with(ABILITY, ability.id());
    }

    private static Verdict resolve(Table<MysticSheet> table, Action<MysticSheet> action) {
        Creature<MysticSheet> psion = table.actor();
        if (!psion.effects().has(MysticEffects.CONCENTRATING)) {
            return psion.refuse(IDLE);
        }
        if (!action.has(ABILITY)) {
            psion.lose(MysticEffects.CONCENTRATING);
            return Outcome.SUCCESS;
        }
        String id = AbilityTable.of(table.rulebook()).get(action.get(ABILITY)).id();
        if (!psion.effects().has(MysticEffects.CONCENTRATING, id)) {
            return psion.refuse(NOT_HELD, id);
        }
        psion.lose(effect -> effect.is(MysticEffects.CONCENTRATING, id));
        return Outcome.SUCCESS;
    }
}
