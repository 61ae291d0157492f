package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.fight.FightCursor;
import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.engine.scene.PlanSteps;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.odds.Ending;
import io.github.psionics.play.Policy;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a plan many times over on one thread. A trial keeps one table from its first step to its last, and builds no
 * scene or result between them.
 */
public final class Trial<S extends Sheet<S>> {
    private final SceneState<S> scene;
    private final Plan<S> plan;
    private final Policy<S> policy;
    private final Ending<S> unplayed;
    private final Object[] steps;
    private final int loop;
    private final int mostSteps;
    private final boolean unbounded;
    private @Nullable SeededTable<S> table;
    private final boolean plainFight;
    private int played;
    private int passes;

    public Trial(SceneState<S> scene, Plan<S> plan, Policy<S> policy) {
        this.scene = scene;
        this.plan = plan;
        this.policy = policy;
        this.unplayed = scene.asEnding();
        this.steps = Stream.concat(plan.first().stream(), plan.steps().stream()).toArray();
        this.loop = plan.first().size();
        this.mostSteps = (int) Math.min(plan.mostSteps(), Limits.SIMULATED_STEPS + 1L);
        this.unbounded = plan.isUnbounded();
        this.plainFight =
                FightRule.in(plan).isDefined() && unbounded && plan.until().size() == 1;
    }

    /** Returns the work of the last trial, in steps of a usual size. */
    public int work() {
        return table == null ? 1 : played + table.visits / 2 + scene.size() / 16;
    }

    /** Returns the passes that the last trial began. */
    public int passes() {
        return passes;
    }

    /** Tells whether the last trial was cut short at the limit on steps. */
    public boolean wasCutShort() {
        return played == Limits.SIMULATED_STEPS && mostSteps > played;
    }

    /** Returns null for play that is cut short, or stuck: a whole pass rolled nothing, took no listed answer and changed nothing. */
    @SuppressWarnings("unchecked") // The array holds the plan's steps.
    public @Nullable Ending<S> play(SeededDice dice) {
        ChoiceAnswers<S> players = ChoiceAnswers.orNull(plan.choices(), policy);
        table = null;
        Ending<S> ending = unplayed;
        SceneState<S> passBegan = null;
        long usedThen = -1;
        int next = 0;
        passes = 0;
        for (played = 0; played < mostSteps && !PlanSteps.stopsAt(plan, ending, played); played++) {
            if (wasCutShort()) {
                return null;
            }
            if (next == loop) {
                passes++;
                long used = unbounded
                        ? dice.position()
                                - (players == null ? 0 : players.unused().size())
                        : -1;
                SceneState<S> now =
                        unbounded && table != null && used == usedThen && table.cursor() == null ? table.scene() : null;
                if (now != null && now.equals(passBegan)) {
                    return null;
                }
                passBegan = now;
                usedThen = used;
            }
            try {
                Step<S> step = (Step<S>) steps[next];
                Action<S> action = scene.rulebook()
                        .bind(
                                step instanceof Action<S> fixed
                                        ? fixed
                                        : step.actionIn(table == null ? scene : table.scene()));
                if (table == null) {
                    table = new SeededTable<>(scene, action, dice, players);
                    ending = table;
                }
                table.runNext(action);
                FightCursor<S> fight = plainFight && next == loop ? table.cursor() : null;
                if (fight != null) {
                    int more = table.playOut(action, fight, Limits.SIMULATED_STEPS - played - 1);
                    played += more;
                    passes += more;
                }
            } catch (BadInputException error) {
                throw PlanPlayer.inStep(error, plan, played);
            }
            next = next + 1 == steps.length ? loop : next + 1;
        }
        return ending;
    }
}
