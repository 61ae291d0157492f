package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.odds.NamedCondition;
import io.github.psionics.odds.NamedMeasure;
import io.github.psionics.odds.Simulation;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a scenario asks beyond its game, as read and checked. Each ask uses the parts that apply to it. */
record Question<S extends Sheet<S>>(
        Ask ask,
        Script<S> script,
        Given given,
        List<NamedMeasure<S>> of,
        Option<Long> seed,
        long trials,
        Option<List<String>> viewer,
        List<NamedCondition<S>> claim,
        String actor,
        List<String> targets) {
    private static final List<Ask> ASKS = List.of(Ask.values());

    static <S extends Sheet<S>> Question<S> read(Members members, SavedGame<S> game) {
        Ask ask = ask(members);
        Rulebook<S> rules = game.scene().rulebook();
        Cast cast = new Cast(game.scene());
        Given held = Given.NOTHING;
        for (Suspended<S> suspended : game.suspended()) {
            cast.admit(suspended.paused().plan().steps());
            suspended.later().forEach(plan -> cast.admit(plan.steps()));
            held = suspended.given();
        }
        Script<S> script = Script.read(members, rules, cast);
        if (script.pause() && !Key.PAUSE.appliesTo(ask)) {
            throw Key.PAUSE.misplacedIn(ask);
        }
        Given given = (script.pause() ? held.pausing() : held).then(members, cast::read);
        if (ask == Ask.ROLL && given.byHand().isEmpty() && (members.has(Key.DICE) || members.has(Key.TOTALS))) {
            throw new BadInputException("roll uses \"dice\" or \"totals\" only for the creatures in \"byHand\";"
                    + " to give every die, ask for replay");
        }
        return new Question<>(
                ask,
                script,
                given,
                members.list(Key.OF, name -> NamedMeasure.parse(Plain.text(name), rules, cast.names())),
                members.find(Key.SEED, Members::anyLong),
                ask == Ask.SIMULATE
                        ? members.get(Key.TRIALS, trials -> Plain.whole(trials, 1, Simulation.MOST_TRIALS))
                        : 0,
                members.find(Key.VIEWER, side -> Members.items(side, cast::read)),
                PlanData.conditions(members, Key.CLAIM, rules, cast),
                ask == Ask.OPTIONS ? members.get(Key.ACTOR, cast::read) : "",
                members.list(Key.TARGETS, cast::read));
    }

    private static Ask ask(Members members) {
        if (!members.has(Key.ASK)) {
            throw new BadInputException("\"ask\" is missing; expected one of: "
                    + ASKS.stream().map(Names::of).collect(Collectors.joining(", ")));
        }
        Ask ask = members.get(Key.ASK, name -> Names.pick("ask", Plain.text(name), ASKS));
        for (Key key : Key.ALL) {
            if (!key.appliesTo(ask) && members.has(key)) {
                throw key.misplacedIn(ask);
            }
        }
        if (members.has(Key.PAUSED) && ask != Ask.ROLL && ask != Ask.REPLAY && ask != Ask.OPTIONS) {
            throw new BadInputException(Names.of(ask) + " cannot start in the middle of a step; finish it with roll or"
                            + " replay, or remove this key to start from before it")
                    .at(Key.PAUSED.id());
        }
        if (members.has(Key.VIEWER) && members.has(Key.OF)) {
            throw new BadInputException("does not go with \"viewer\", as it could show the other side's numbers")
                    .at(Key.OF.id());
        }
        return ask;
    }

    /** Returns the steps as one plan, with every choice that was given. */
    Plan<S> plan() {
        List<String> choices = new ArrayList<>(script.whole().choices());
        choices.addAll(given.choices());
        return script.whole().withChoices(choices);
    }

    /** Returns {@code of}, or else the outcome and the results of these steps, any of which may be the last. */
    List<NamedMeasure<S>> measuresAfter(List<? extends Step<S>> last, Scene<S> scene) {
        if (!of.isEmpty() || last.isEmpty()) {
            return of;
        }
        Set<String> names = new LinkedHashSet<>(List.of("outcome"));
        for (Step<S> step : last) {
            step.actionIn(scene).type().results().forEach(result -> names.add(result.id()));
        }
        List<NamedMeasure<S>> measures = new ArrayList<>();
        names.forEach(name -> measures.add(NamedMeasure.parse(name, scene.rulebook(), List.of())));
        return Collections.unmodifiableList(measures);
    }
}
