package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.engine.scene.PlanSteps;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.plain.Names;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Tape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Plays a plan step by step on the table that explains. */
public final class PlanPlayer {
    private PlanPlayer() {}

    public static <S extends Sheet<S>> Progress<S> start(
            SceneState<S> scene, Plan<S> plan, DiceSource dice, Policy<S> policy) {
        if (plan.mostSteps() == 0 || PlanSteps.stopsAt(plan, scene.asEnding(), 0)) {
            return done(scene, List.of(), plan.choices());
        }
        return resume(scene, new Paused<>(plan, 0, Tape.EMPTY), dice, policy);
    }

    public static <S extends Sheet<S>> Progress<S> resume(
            SceneState<S> from, Paused<S> paused, DiceSource dice, Policy<S> policy) {
        Objects.requireNonNull(dice, "dice");
        Plan<S> plan = paused.plan();
        ChoiceAnswers<S> players = new ChoiceAnswers<>(plan.choices(), policy);
        List<Result<S>> results = new ArrayList<>();
        SceneState<S> scene = from;
        long entries = 0;
        for (long played = paused.played(); played < plan.mostSteps(); played++) {
            if (results.size() == Limits.STEPS || entries > Limits.ROLLS) {
                throw new LimitException("play is not over at the limit of " + Limits.STEPS + " steps or "
                        + Limits.ROLLS + " lines of explanation; bound it with repeat, or ask for odds or simulate");
            }

            try {
                Action<S> action =
                        scene.rulebook().bind(PlanSteps.stepAfter(plan, played).actionIn(scene));
                RecordingTable<S> table = new RecordingTable<>(
                        scene, action, results.isEmpty() ? paused.tape() : Tape.EMPTY, dice, players);
                ResolvedAction<S> result;
                try {
                    result = table.resolve();
                } catch (RecordingTable.Pause pause) {
                    Account soFar = table.account();
                    Paused<S> rest = new Paused<>(plan.withChoices(players.unused()), played, soFar.tape());
                    return new AwaitingPlay<>(
                            scene,
                            List.copyOf(results),
                            table.action,
                            pause.request,
                            soFar.explanation(),
                            rest,
                            dice,
                            policy,
                            new AwaitingPlay.Answered<>());
                }
                results.add(result);
                entries += result.explain().facts().size();
                scene = result.scene();
                if (played + 1 < plan.mostSteps() && PlanSteps.stopsAt(plan, result, played + 1)) {
                    break;
                }
            } catch (BadInputException error) {
                throw inStep(error, plan, played);
            }
        }
        return done(scene, results, players.unused());
    }

    /** Says which step is at fault, where there is more than one. */
    public static BadInputException inStep(BadInputException error, Plan<?> plan, long played) {
        int first = plan.first().size();
        if (error instanceof LimitException || (plan.steps().size() == 1 && played >= first)) {
            return error;
        }
        if (played < first) {
            return error.at((FightRule.in(plan).isDefined() ? "steps[" : "first[") + played + "]");
        }
        return error.at("steps[" + (played - first) % plan.steps().size() + "]");
    }

    private static <S extends Sheet<S>> Progress<S> done(Scene<S> scene, List<Result<S>> results, List<String> unused) {
        if (!unused.isEmpty()) {
            throw new BadInputException(
                    "choices left over: nothing asks for " + Names.quote(String.join(", ", unused)));
        }
        return new Progress.Done<>(scene, results);
    }
}
