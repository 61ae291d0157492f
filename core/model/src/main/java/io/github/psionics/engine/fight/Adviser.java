package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Fight.Advice;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Estimation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Ranks a creature's actions by playing the rest of the fight after each. */
public final class Adviser {
    private Adviser() {}

    public static <S extends Sheet<S>> List<Advice<S>> rank(Fight<S> fight, Estimation<S> settings, String actor) {
        SceneState<S> scene = (SceneState<S>) settings.sampling().scene();
        Budget budget = settings.sampling().budget();
        Plan<S> plan = fight.plan();
        FightRule<S> rule = FightRule.in(plan).get();
        Lineup<S> lineup = rule.lineupIn(scene);
        int place = lineup.fighter(actor);
        List<Action<S>> opening = scene.fight().isEmpty() ? List.of(fight.step()) : List.of();
        Scene<S> begun = opening.isEmpty()
                ? scene
                : scene.roll(fight.step(), SeededDice.of(0)).scene();
        if (begun.fight().exists(FightProgress::isOver)) {
            throw new BadInputException("the fight is over, so there is nothing to advise");
        }
        List<Action<S>> actions = new ArrayList<>(new FightActions<>(lineup, scene, place).all());
        actions.removeIf(action -> !FightActions.isAllowed(begun, rule.trying(action)));
        actions.add(Host.endTurn(lineup.roster.nameAt(place)));

        // Every action is sampled with the same dice, so that their differences are not the dice's doing.
        Estimation<S> each = settings.withBudget(Budget.of(Math.max(1, budget.work() / actions.size())));
        List<Advice<S>> ranked = new ArrayList<>();
        for (Action<S> action : actions) {
            Plan<S> rest = plan.after(List.of(rule.trying(action))).after(opening);
            Chances<String> winner =
                    each.withSampling(each.sampling().withPlan(rest)).of(Fight.WINNER);
            each = winner.isExact() ? each : each.withExactWork(0);
            ranked.add(new Advice<>(action, lineup.sideNames.get(lineup.sideOf[place]), winner));
            budget.progress().accept((double) ranked.size() / actions.size());
        }
        ranked.sort(Comparator.comparingDouble(advice -> -advice.chance().value()));
        return List.copyOf(ranked);
    }
}
