package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Param;
import io.github.psionics.fight.Tactic;
import io.github.psionics.odds.Condition;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Timing;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entry of one creature's tactics, with its action made ready for each target that it has had. */
final class BoundTactic<S extends Sheet<S>> {
    final Tactic.Aim aim;
    final boolean free;

    /** Whether the aim gives the action's parameter {@code target}. */
    final boolean hasOneTarget;

    /** The action with its actor, and with no target unless the entry names one. */
    final Action<S> action;

    final List<Condition<? super S>> conditions;

    private final Lineup<S> lineup;
    private final boolean aimed;

    // Threads that race here only make the same immutable action twice.
    private final @Nullable Action<?>[] byTarget;

    BoundTactic(Tactic<S> tactic, int actor, Lineup<S> lineup) {
        ActionType<S> type = lineup.rules.action(tactic.action().type().id());
        this.lineup = lineup;
        this.aim = tactic.aim();
        boolean namesOneWhoLeft = ActionData.creatures(tactic.action().by(""), lineup.rules).stream()
                .anyMatch(lineup.names::hasLeft);
        this.conditions = namesOneWhoLeft ? List.of(never -> false) : tactic.conditions();
        this.free = type.timing() == Timing.FREE;
        this.action = (namesOneWhoLeft ? tactic.action() : lineup.names.follow(tactic.action()))
                .by(lineup.roster.nameAt(actor));
        this.byTarget = new Action<?>[lineup.roster.size];
        boolean hasTarget = action.has(Param.TARGET) || action.has(Param.TARGETS);

        this.aimed = !hasTarget && (aim == Tactic.Aim.SELF ? type.needsTarget() : type.takesTarget());
        this.hasOneTarget = aimed && !type.takes(Param.TARGETS);
        if (hasTarget && aim != Tactic.Aim.SELF) {
            throw new BadInputException("give an aim or a target, not both");
        }
        if (aim == Tactic.Aim.FOES && !type.takes(Param.TARGETS)) {
            throw new BadInputException(type.id() + " takes one target at most, so it cannot be aimed at all foes")
                    .at("aim");
        }
        if (!type.usage().isApplied()
                && (aim == Tactic.Aim.FOES || Set.copyOf(action.targets()).size() > 1)) {
            throw new BadInputException(type.id()
                    + " reports one total for all its targets, which a fight cannot share out; aim it at one creature");
        }
        if (HostSteps.movesTurnsOrCreatures(type)) {
            throw new BadInputException(
                            type.id() + " cannot be a tactic, because the fight keeps its own turns and creatures")
                    .at("do");
        }
        // A name or a parameter that does not fit is an error now, whether or not the entry is ever reached.
        if (!namesOneWhoLeft) {
            at(actor).targets().forEach(lineup.roster::placeOf);
        }
    }

    @SuppressWarnings("unchecked") // The array holds only actions made here.
    Action<S> at(int target) {
        Action<S> ready = (Action<S>) byTarget[target];
        if (ready == null) {
            ready = lineup.rules.bind(aimed ? action.at(lineup.roster.nameAt(target)) : action);
            byTarget[target] = ready;
        }
        return ready;
    }

    Action<S> atAll(List<String> targets) {
        return lineup.rules.bind(action.at(targets));
    }

    /** Returns whom its conditions mean by {@link Tactic#TARGET}, given the place that its aim picked. */
    String targetName(int picked) {
        return aim == Tactic.Aim.SELF && !action.targets().isEmpty()
                ? action.targets().get(0)
                : lineup.roster.nameAt(picked);
    }
}
