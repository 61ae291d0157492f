package io.github.psionics.json.scenario;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** What a scenario has to play, in order: the paused plan, those behind it, its own steps and the rest of its fight. */
final class PlanQueue<S extends Sheet<S>> {
    private final Scenario<S> scenario;
    private final List<Plan<S>> waiting;
    private Option<Paused<S>> paused;
    private boolean fightHasBegun;
    private boolean fightHasEnded;
    private String winner = FightProgress.UNDECIDED;

    PlanQueue(Scenario<S> scenario, CheckedScenario<S> checked) {
        this.scenario = scenario;
        this.paused = scenario.game().paused();
        this.waiting = new ArrayList<>(scenario.game().later());
        this.fightHasBegun = scenario.scene().fight().exists(fight -> !fight.isOver());

        List<Plan<S>> own = ownSteps(checked);
        if (!own.isEmpty()) {
            paused.filter(PlanQueue::isInAWholeFight).forEach(this::interrupt);
        }
        int beforeTheFight = 0;
        while (beforeTheFight < waiting.size() && !Fight.isPlayedOutBy(waiting.get(beforeTheFight))) {
            beforeTheFight++;
        }
        waiting.addAll(beforeTheFight, own);

        if (scenario.game().fight().isDefined()) {
            if (CheckedScenario.unfinished(scenario.game()).stream()
                    .allMatch(plan -> PlanData.fightIn(plan).isEmpty())) {
                waiting.add(Plan.of(checked.plan().steps()).until(checked.plan().until()));
            } else if (!scenario.until().isEmpty()) {
                throw new BadInputException("the fight is paused, and keeps the conditions that it began with")
                        .at(Key.UNTIL.id());
            }
        }
    }

    /** A step that holds choices keeps them to itself, as a plan of its own, unless the steps are repeated. */
    private List<Plan<S>> ownSteps(CheckedScenario<S> checked) {
        Plan<S> whole = checked.plan();
        List<String> ofSteps = whole.choices()
                .subList(0, whole.choices().size() - checked.input().choices().size());
        boolean fights = scenario.game().fight().isDefined();
        if (!fights && (whole.repeat().isDefined() || !whole.until().isEmpty())) {
            return List.of(whole.withChoices(ofSteps));
        }
        List<Step<S>> once = fights ? whole.first() : Data.joined(whole.first(), whole.steps());
        if (ofSteps.isEmpty()) {
            return once.isEmpty() ? List.of() : List.of((fights ? Plan.of(once) : whole).withChoices(List.of()));
        }
        List<Plan<S>> each = new ArrayList<>();
        for (Step<S> step : once) {
            each.add(Plan.of(step)
                    .withChoices(scenario.stepChoices()
                            .getOrDefault(each.size() - scenario.first().size(), List.of())));
        }
        return each;
    }

    private static boolean isInAWholeFight(Paused<?> play) {
        Plan<?> plan = play.plan();
        return Fight.isPlayedOutBy(plan)
                && play.played() >= plan.first().size()
                && plan.repeat().isEmpty()
                && plan.choices().isEmpty();
    }

    /** New steps wait only for the action that is under way. While a player has yet to choose one, there is none. */
    private void interrupt(Paused<S> fight) {
        Plan<S> oneStep = Plan.of(fight.plan().steps());
        boolean playerIsToAct = fight.tape().entries().isEmpty()
                && scenario.scene().play(oneStep, DiceSource.pausing(), Policy.pausing())
                        instanceof Progress.Awaiting<S> awaiting
                && awaiting.request() instanceof Request.ForChoice choice
                && choice.choice().equals("action");
        paused = Option.when(!playerIsToAct, new Paused<>(oneStep, 0, fight.tape()));
        waiting.add(0, oneStep.until(fight.plan().until()));
    }

    /** Returns the play to resume before any other. */
    Option<Paused<S>> paused() {
        return paused;
    }

    List<Plan<S>> waiting() {
        return List.copyOf(waiting);
    }

    boolean hasNext() {
        return !waiting.isEmpty();
    }

    Plan<S> takeNext() {
        return waiting.remove(0);
    }

    /** Takes note of how play stands. A fight that is decided, or whose combat is ended, does not start again. */
    void reached(Scene<S> scene) {
        Option<FightProgress> fight = scene.fight();
        fightHasBegun |= fight.exists(now -> !now.isOver());
        if (fightHasBegun && !fightHasEnded && fight.forAll(FightProgress::isOver)) {
            fightHasEnded = true;
            winner = fight.flatMap(FightProgress::winner).getOrElse(winner);
            waiting.removeIf(Fight::isPlayedOutBy);
        }
    }

    boolean fightHasEnded() {
        return fightHasEnded;
    }

    /** Returns how a fight that has ended came out. */
    String winner() {
        return winner;
    }
}
