package io.github.psionics.json.scenario;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Names;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Members;
import io.github.psionics.odds.NamedCondition;
import io.github.psionics.odds.NamedMeasure;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The parts of a scenario that name creatures, fields or results, each looked up in its scene and its rules. */
public record CheckedScenario<S extends Sheet<S>>(
        Rulebook<S> rules,
        Plan<S> plan,
        List<NamedMeasure<S>> of,
        List<NamedCondition<S>> claim,
        Option<List<String>> viewer,
        String actor,
        List<String> targets) {

    public static <S extends Sheet<S>> CheckedScenario<S> of(Scenario<S> scenario) {
        requireConsistent(scenario);
        Rulebook<S> rules = scenario.scene().rulebook();
        CreatureNames names = new CreatureNames(scenario.scene());
        scenario.game().paused().forEach(paused -> names.admit(paused.plan().steps()));
        scenario.game().later().forEach(plan -> names.admit(plan.steps()));
        names.admit(scenario.steps());
        // Every name is checked at once, since a step that is refused or never reached would not check its own.
        List<Action<S>> steps = Members.each(Key.STEPS, scenario.steps(), step -> {
            ActionData.creatures(step, rules).forEach(names::spelling);
            return rules.bind(step);
        });
        List<String> choices = new ArrayList<>();
        new TreeMap<>(scenario.stepChoices()).values().forEach(choices::addAll);
        choices.addAll(scenario.input().choices());
        Members.each(Key.BY_HAND, scenario.byHand(), names::spelling);
        Function<String, NamedCondition<S>> condition = text -> NamedCondition.parse(text, rules, names.all());
        return new CheckedScenario<>(
                rules,
                new Plan<>(
                        List.copyOf(steps),
                        Option.ofOptional(scenario.repeat()),
                        List.copyOf(Members.each(Key.UNTIL, scenario.until(), condition)),
                        choices),
                Members.each(Key.OF, scenario.of(), name -> NamedMeasure.parse(name, rules, names.all())),
                Members.each(Key.CLAIM, scenario.claim(), condition),
                Option.ofOptional(scenario.viewer()).map(side -> Members.each(Key.VIEWER, side, names::spelling)),
                scenario.actor()
                        .map(name -> Members.at(Key.ACTOR, () -> names.spelling(name)))
                        .orElse(""),
                Members.each(Key.TARGETS, scenario.targets(), names::spelling));
    }

    private static void requireConsistent(Scenario<?> scenario) {
        Ask ask = scenario.ask();
        Limits.require(scenario.steps().size(), Limits.STEPS, "steps");
        if (scenario.game().paused().isDefined() && !ask.isPlay() && ask != Ask.OPTIONS) {
            throw new BadInputException(Names.of(ask) + " cannot start in the middle of a step; finish it with roll or"
                            + " replay, or remove this key to start from before it")
                    .at(Key.PAUSED.id());
        } else if (scenario.viewer().isPresent() && !scenario.of().isEmpty()) {
            throw new BadInputException("does not go with \"viewer\", as it could show the other side's numbers")
                    .at(Key.OF.id());
        } else if (scenario.steps().isEmpty()
                && (scenario.repeat().isPresent() || !scenario.until().isEmpty())) {
            throw new BadInputException("\"repeat\" and \"until\" need \"steps\" to go through");
        } else if (!scenario.dice().isEmpty() && !scenario.totals().isEmpty()) {
            throw new BadInputException("give \"dice\" or \"totals\", not both");
        } else if (ask == Ask.ROLL
                && scenario.byHand().isEmpty()
                && scenario.dice().size() + scenario.totals().size() > 0) {
            throw new BadInputException("roll uses \"dice\" or \"totals\" only for the creatures in \"byHand\";"
                    + " to give every die, ask for replay");
        } else if (ask == Ask.SIMULATE && scenario.trials().isEmpty()) {
            throw Members.missing(Key.TRIALS);
        } else if (ask == Ask.OPTIONS && scenario.actor().isEmpty()) {
            throw Members.missing(Key.ACTOR);
        }
    }

    /** Returns {@code of}, or else the outcome and the results of these steps, any of which may be the last. */
    public List<NamedMeasure<S>> measuresAfter(List<Action<S>> last) {
        if (!of.isEmpty() || last.isEmpty()) {
            return of;
        }
        Set<String> names = new LinkedHashSet<>(List.of("outcome"));
        last.forEach(step -> rules.action(step.type().id()).results().forEach(result -> names.add(result.id())));
        return Members.each(Key.OF, List.copyOf(names), name -> NamedMeasure.parse(name, rules, List.of()));
    }
}
