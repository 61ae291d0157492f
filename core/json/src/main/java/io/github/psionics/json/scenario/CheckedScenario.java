package io.github.psionics.json.scenario;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.ActionData;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.Ask;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.data.SceneNames;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Paused;
import io.vavr.control.Option;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The parts of a scenario that name creatures, fields or results, each looked up in its scene and its rules. */
public record CheckedScenario<S extends Sheet<S>>(
        Rulebook<S> rules,
        PlayerInput input,
        Plan<S> plan,
        List<NamedMeasure<S>> of,
        List<NamedCondition<S>> claim,
        Option<List<String>> viewer,
        String actor,
        List<String> targets,
        List<String> allies) {
    public static <S extends Sheet<S>> CheckedScenario<S> of(Scenario<S> scenario) {
        requireConsistent(scenario);
        Rulebook<S> rules = scenario.scene().rulebook();
        SceneNames<S> names = new SceneNames<>(scenario.scene());
        for (Plan<S> plan : unfinished(scenario.game())) {
            names.admit(Data.joined(plan.first(), plan.steps()));
        }
        names.admit(Data.joined(scenario.first(), scenario.steps()));
        names.spellings(Key.BY_HAND, scenario.byHand());
        boolean totals = !scenario.totals().isEmpty();
        PlayerInput own = PlayerInput.none()
                .withDice(totals ? scenario.totals() : scenario.dice())
                .withTotals(totals)
                .withChoices(scenario.choices())
                .withPause(scenario.pause())
                .withByHand(scenario.byHand());
        PlayerInput input = scenario.game().input().then(own);
        List<String> choices = Data.flattened(new TreeMap<>(scenario.stepChoices()).values());
        choices.addAll(input.choices());
        return new CheckedScenario<>(
                rules,
                input,
                plan(scenario, names).withChoices(choices),
                Members.each(Key.OF, scenario.of(), name -> NamedMeasure.parse(name, rules, names.all())),
                names.conditions(Key.CLAIM, scenario.claim()),
                Option.ofOptional(scenario.viewer()).map(side -> names.spellings(Key.VIEWER, side)),
                scenario.actor()
                        .map(name -> Members.at(Key.ACTOR, () -> names.spelling(name)))
                        .orElse(""),
                names.spellings(Key.TARGETS, scenario.targets()),
                names.spellings(Key.ALLIES, scenario.allies()));
    }

    private static <S extends Sheet<S>> Plan<S> plan(Scenario<S> scenario, SceneNames<S> names) {
        Rulebook<S> rules = scenario.scene().rulebook();
        // Every name is checked at once, since a step that is refused or never reached would not check its own.
        Function<Action<S>, Step<S>> checked = step -> {
            ActionData.creatures(step, rules).forEach(names::spelling);
            return rules.bind(step);
        };
        List<Step<S>> first = Members.each(Key.FIRST, scenario.first(), checked);
        List<Step<S>> steps = Members.each(Key.STEPS, scenario.steps(), checked);
        List<NamedCondition<S>> until = names.conditions(Key.UNTIL, scenario.until());
        if (scenario.game().fight().isEmpty()) {
            Plan<S> plan = Plan.of(steps).after(first).until(until);
            return scenario.repeat().map(plan::repeat).orElse(plan);
        }
        Fight<S> fight = scenario.game().fight().get();
        if (names.all().size() == scenario.scene().names().size()) {
            // Otherwise some who fight may have yet to enter, and the fight checks itself when it begins.
            fight.check(scenario.scene());
        }
        return fight.plan().after(Data.joined(first, steps)).until(until);
    }

    /** Returns the paused plan and those that wait behind it. */
    static <S extends Sheet<S>> List<Plan<S>> unfinished(SavedGame<S> game) {
        return Data.joined(game.paused().map(Paused::plan).toJavaList(), game.later());
    }

    /** Nothing has happened yet in the paused step of such a fight, so its scene holds all that there is to know. */
    private static boolean waitsBetweenDeeds(SavedGame<?> game) {
        return game.later().isEmpty()
                && game.paused()
                        .exists(paused -> Fight.in(paused.plan()).isDefined()
                                && paused.played() >= paused.plan().first().size()
                                && paused.tape().entries().isEmpty());
    }

    private static void requireConsistent(Scenario<?> scenario) {
        Ask ask = scenario.ask();
        Limits.require(scenario.steps().size(), Limits.STEPS, "steps");
        SavedGame<?> game = scenario.game();
        boolean fights = game.fight().isDefined();
        if (game.paused().isDefined() && !ask.isPlay() && ask != Ask.OPTIONS && !waitsBetweenDeeds(game)) {
            throw new BadInputException(Names.of(ask) + " cannot start in the middle of a step; finish it with roll or"
                            + " replay, or remove this key to start from before it")
                    .at(Key.PAUSED.id());
        } else if (scenario.viewer().isPresent() && !scenario.of().isEmpty()) {
            throw new BadInputException("does not go with \"viewer\", as it could show the other side's numbers")
                    .at(Key.OF.id());
        } else if (fights && scenario.repeat().isPresent()) {
            throw new BadInputException("does not go with a fight; give the fight its \"rounds\"").at(Key.REPEAT.id());
        } else if (!fights && (ask == Ask.ADVISE || game.scene().fight().exists(progress -> !progress.isOver()))) {
            throw Members.missing(Key.FIGHT);
        } else if (ask == Ask.ADVISE
                && scenario.first().size() + scenario.steps().size() > 0) {
            throw new BadInputException(
                            "advise starts from the game as it stands; play the steps first, or leave them out")
                    .at(Key.STEPS.id());
        } else if (!fights
                && scenario.steps().isEmpty()
                && (scenario.repeat().isPresent() || !scenario.until().isEmpty())) {
            throw new BadInputException("\"repeat\" and \"until\" need \"steps\" to go through");
        } else if (scenario.stepChoices().keySet().stream()
                .anyMatch(step -> step < -scenario.first().size()
                        || step >= scenario.steps().size())) {
            throw new BadInputException("choices are given for a step that there is not: "
                    + scenario.stepChoices().keySet());
        } else if (!scenario.dice().isEmpty() && !scenario.totals().isEmpty()) {
            throw new BadInputException("give \"dice\" or \"totals\", not both");
        } else if (ask == Ask.ROLL
                && scenario.byHand().isEmpty()
                && scenario.dice().size() + scenario.totals().size() > 0) {
            throw new BadInputException("roll uses \"dice\" or \"totals\" only for the creatures in \"byHand\";"
                    + " to give every die, ask for replay");
        } else if (ask == Ask.SIMULATE && scenario.trials().isEmpty()) {
            throw Members.missing(Key.TRIALS);
        } else if (Key.ACTOR.appliesTo(ask) && scenario.actor().isEmpty()) {
            throw Members.missing(Key.ACTOR);
        }
    }

    /** Returns {@code of}, or else the outcome and the results of these steps, any of which may be the last. */
    public List<NamedMeasure<S>> measuresAfter(List<Action<S>> last) {
        if (of.isEmpty() && Fight.in(plan).isDefined()) {
            return List.of(NamedMeasure.parse("winner", rules, List.of()));
        } else if (!of.isEmpty() || last.isEmpty()) {
            return of;
        }
        Set<String> names = new LinkedHashSet<>(List.of("outcome"));
        last.forEach(step -> rules.action(step.type().id()).results().forEach(result -> names.add(result.id())));
        return Members.each(Key.OF, List.copyOf(names), name -> NamedMeasure.parse(name, rules, List.of()));
    }
}
