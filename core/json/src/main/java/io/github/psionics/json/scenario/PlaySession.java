package io.github.psionics.json.scenario;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Names;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.odds.NamedMeasure;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** One answer to {@code roll} or {@code replay}: it plays the paused steps, then the rest, until done or stopped. */
final class PlaySession<S extends Sheet<S>> {
    private final Scenario<S> scenario;
    private final CheckedScenario<S> checked;
    private final PlayerInput input;
    private final Option<Long> seed;
    private final Option<SeededDice> generator;
    private final ScriptedDice thrown;
    private final Deque<String> choices;
    private final Deque<Plan<S>> waiting;
    private final List<Result<S>> results = new ArrayList<>();
    private int rollsAsked;

    PlaySession(Scenario<S> scenario, CheckedScenario<S> checked) {
        this.scenario = scenario;
        this.checked = checked;
        this.input = scenario.input();
        Option<SeededDice> saved = scenario.game().generator();
        boolean needsSeed = (scenario.ask() == Ask.ROLL || scenario.rollForMe()) && saved.isEmpty();
        this.seed = Option.ofOptional(scenario.seed()).orElse(() -> Option.when(needsSeed, ScenarioRunner::anySeed));
        this.generator = seed.map(SeededDice::of).orElse(saved);
        this.thrown = input.script();
        this.choices = new ArrayDeque<>(input.choices());
        this.waiting = new ArrayDeque<>(scenario.game().later());
    }

    Answer<S> answer() {
        queueOwnSteps();
        DiceSource dice = dice();
        Policy<S> players = (scene, choice) ->
                choices.isEmpty() ? Option.when(!input.pause(), choice.fallback()) : Option.some(choices.remove());
        Scene<S> start = scenario.scene();
        Progress<S> progress = scenario.game()
                .paused()
                .map(paused -> start.resume(paused, dice, players))
                .getOrElse(() -> new Progress.Done<>(start, List.of()));
        results.addAll(progress.results());
        while (progress instanceof Progress.Done<S> && !waiting.isEmpty()) {
            progress = progress.scene().play(waiting.remove(), dice, players);
            results.addAll(progress.results());
            Limits.require(results.size(), Limits.STEPS, "steps played in one go");
        }
        if (progress instanceof Progress.Done<S>) {
            requireNothingLeft();
        }
        return checked.viewer().isDefined()
                ? viewed(checked.viewer().get(), progress)
                : progress.fold(this::played, this::pending);
    }

    /** A step that holds choices keeps them to itself, as a plan of its own, unless the steps are repeated. */
    private void queueOwnSteps() {
        Plan<S> whole = checked.plan();
        List<String> ofSteps = whole.choices()
                .subList(0, whole.choices().size() - input.choices().size());
        boolean fights = Fight.in(whole).isDefined();
        if (!fights && (whole.repeat().isDefined() || !whole.until().isEmpty())) {
            waiting.add(whole.withChoices(ofSteps));
            return;
        }
        List<Step<S>> once = fights ? whole.first() : Data.joined(whole.first(), whole.steps());
        if (!ofSteps.isEmpty()) {
            for (int index = 0; index < once.size(); index++) {
                waiting.add(Plan.of(once.get(index))
                        .withChoices(scenario.stepChoices()
                                .getOrDefault(index - scenario.first().size(), List.of())));
            }
        } else if (!once.isEmpty()) {
            waiting.add((fights ? Plan.of(once) : whole).withChoices(List.of()));
        }
        if (fights
                && CheckedScenario.unfinished(scenario.game()).stream()
                        .noneMatch(plan -> Fight.in(plan).isDefined())) {
            waiting.add(new Plan<>(whole.steps(), Option.none(), whole.until(), List.of()));
        } else if (fights && !scenario.until().isEmpty()) {
            throw new BadInputException("the fight is paused, and keeps the conditions that it began with")
                    .at(Key.UNTIL.id());
        }
    }

    private DiceSource dice() {
        if (generator.isEmpty()) {
            return thrown;
        }
        DiceSource generated = DiceSource.random(generator.get());
        DiceSource usual = scenario.ask() == Ask.REPLAY
                ? thrown
                : input.byHand().isEmpty() ? thrown.orElse(generated) : thrown.onlyFor(input.byHand(), generated);
        return scenario.rollForMe() ? request -> (rollsAsked++ == 0 ? generated : usual).roll(request) : usual;
    }

    private void requireNothingLeft() {
        thrown.requireAllUsed();
        if (!choices.isEmpty()) {
            throw new BadInputException(
                    "choices left over: nothing asks for " + Names.quote(String.join(", ", choices)));
        }
    }

    private Answer<S> played(Progress.Done<S> last) {
        Progress.Done<S> done = new Progress.Done<>(last.scene(), results);
        List<NamedMeasure<S>> measures = checked.measuresAfter(
                results.isEmpty() ? List.of() : List.of(done.result().action()));
        Map<String, Object> values = Answer.valuesOf(measures, done.ending());
        return new Answer.Played<>(scenario, done.results(), values, seed, saved(done.scene()));
    }

    private Answer<S> pending(Progress.Awaiting<S> awaiting) {
        PlayerInput left =
                new PlayerInput(thrown.unused(), input.totals(), List.copyOf(choices), input.pause(), input.byHand());
        SavedGame<S> next = saved(awaiting.scene()).withPaused(awaiting.paused(), List.copyOf(waiting), left);
        return new Answer.Pending<>(
                scenario, List.copyOf(results), awaiting.action(), awaiting.request(), awaiting.soFar(), seed, next);
    }

    /** A fight that is over leaves the game, so that the next question starts afresh. */
    private SavedGame<S> saved(Scene<S> scene) {
        boolean over = scene.fight().exists(FightProgress::isOver);
        SavedGame<S> game = over
                ? SavedGame.of(scene.withFight(Option.none()))
                : SavedGame.of(scene).withFight(scenario.game().fight());
        return generator.map(game::withGenerator).getOrElse(game);
    }

    private Answer<S> viewed(List<String> side, Progress<S> progress) {
        List<PlayerView> views = new ArrayList<>();
        for (Result<S> result : results) {
            views.add(PlayerView.of(
                    result,
                    side.stream()
                            .filter(name ->
                                    result.before().has(name) || result.scene().has(name))
                            .toList()));
        }
        Option<Request> awaited = progress.fold(done -> Option.none(), awaiting -> Option.some(awaiting.request()));
        return new Answer.Viewed<>(
                scenario,
                List.copyOf(views),
                awaited.map(Request::who),
                awaited.filter(request -> side.contains(request.who())));
    }
}
