package io.github.psionics.json.scenario;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.answer.Answers;
import io.github.psionics.json.data.Data;
import io.github.psionics.odds.Budget;
import io.github.psionics.plain.Names;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One answer to {@code roll} or {@code replay}: it plays the paused steps, then the rest, until done or stopped. */
final class PlaySession<S extends Sheet<S>> {
    private final Scenario<S> scenario;
    private final CheckedScenario<S> checked;
    private final PlayerInput input;
    private final Option<Long> seed;
    private final Option<SeededDice> generator;
    private final ScriptedDice thrown;
    private final Deque<String> choices;
    private final PlanQueue<S> plans;
    private final List<Result<S>> results = new ArrayList<>();
    private final PlayMeter<S> meter;
    private int rollsAsked;
    private long linesKept;
    private String lastAsked = "";

    PlaySession(Scenario<S> scenario, CheckedScenario<S> checked, Budget budget) {
        this.meter = new PlayMeter<>(budget);
        this.scenario = scenario;
        this.checked = checked;
        this.input = checked.input();
        Option<SeededDice> saved = scenario.game().generator();
        boolean needsSeed = (scenario.ask() == Ask.ROLL || scenario.rollForMe()) && saved.isEmpty();
        this.seed = Option.ofOptional(scenario.seed()).orElse(() -> Option.when(needsSeed, ScenarioRunner::anySeed));
        this.generator = seed.map(SeededDice::of).orElse(saved);
        this.thrown = input.script();
        this.choices = new ArrayDeque<>(input.choices());
        this.plans = new PlanQueue<>(scenario, checked);
    }

    Answer<S> answer() {
        Progress<S> progress;
        try {
            progress = play();
        } catch (BadInputException error) {
            throw mayBeShown(error)
                    ? error
                    : new BadInputException(
                            "the dice or choices that were given do not fit this play; ask without a viewer to see how");
        }
        Answer.Advanced<S> whole = progress.fold(this::played, this::pending);
        return checked.viewer().isDefined() ? viewed(checked.viewer().get(), progress, whole) : whole;
    }

    private Progress<S> play() {
        DiceSource source = dice();
        DiceSource dice = request -> {
            lastAsked = request.who();
            return source.roll(request);
        };
        Policy<S> players = (scene, choice) -> {
            lastAsked = choice.who();
            return choices.isEmpty() ? Option.when(!input.pause(), choice.fallback()) : Option.some(choices.remove());
        };
        Scene<S> start = scenario.scene();
        Progress<S> progress = new Progress.Done<>(start, List.of());
        for (Paused<S> paused : plans.paused()) {
            progress = leg(
                    paused.plan(),
                    plan -> start.resume(new Paused<>(plan, paused.played(), paused.tape()), dice, players));
        }
        while (progress instanceof Progress.Done<S> done && plans.hasNext()) {
            progress = leg(plans.takeNext(), plan -> done.scene().play(plan, dice, players));
        }
        if (progress instanceof Progress.Done<S>) {
            lastAsked = "";
            requireNothingLeft();
        }
        return progress;
    }

    /** Plays one plan within the budget. A pause is given the plain plan back, so that it can be saved. */
    private Progress<S> leg(Plan<S> plan, Function<Plan<S>, Progress<S>> player) {
        Progress<S> progress = player.apply(PlayMeter.isFree(scenario) ? plan : meter.metered(plan));
        results.addAll(progress.results());
        for (Result<S> result : progress.results()) {
            linesKept += result.explain().lines().size();
            plans.reached(result.scene());
        }
        Limits.require(results.size(), Limits.STEPS, "steps played in one go");
        Limits.require(plans.hasNext() ? linesKept : 0, Limits.ROLLS, "lines of explanation in one play");
        return progress instanceof Progress.Awaiting<S> awaiting
                ? awaiting.continuing(
                        plan.withChoices(awaiting.paused().plan().choices()), awaiting.dice(), awaiting.policy())
                : progress;
    }

    /** An error about dice or a choice quotes what was asked, which only the side that was asked may know. */
    private boolean mayBeShown(BadInputException error) {
        boolean stepsChoose = !scenario.stepChoices().isEmpty()
                || CheckedScenario.unfinished(scenario.game()).stream()
                        .anyMatch(plan -> !plan.choices().isEmpty());
        boolean nothingGiven = input.dice().isEmpty()
                && input.choices().isEmpty()
                && scenario.game().paused().isEmpty();
        return error instanceof LimitException
                || checked.viewer().forAll(side -> !stepsChoose && (nothingGiven || side.contains(lastAsked)));
    }

    private DiceSource dice() {
        if (generator.isEmpty()) {
            return thrown;
        }
        DiceSource generated = DiceSource.random(generator.get());
        DiceSource rolled =
                input.byHand().isEmpty() ? thrown.orElse(generated) : thrown.onlyFor(input.byHand(), generated);
        DiceSource usual = scenario.ask() == Ask.REPLAY ? thrown : rolled;
        return scenario.rollForMe() ? request -> (rollsAsked++ == 0 ? generated : usual).roll(request) : usual;
    }

    private void requireNothingLeft() {
        thrown.requireAllUsed();
        if (!choices.isEmpty()) {
            throw new BadInputException(
                    "choices left over: nothing asks for " + Names.quote(String.join(", ", choices)));
        }
    }

    private Answer.Advanced<S> played(Progress.Done<S> last) {
        Progress.Done<S> done = new Progress.Done<>(last.scene(), results);
        List<NamedMeasure<S>> measures = checked.measuresAfter(
                results.isEmpty() ? List.of() : List.of(done.result().action()));
        // Ending the combat takes the fight out of the scene, but who won is still the answer.
        Map<String, Object> values = scenario.of().isEmpty() && plans.fightHasEnded()
                ? Map.of("winner", plans.winner())
                : Answer.valuesOf(measures, done.ending());
        return new Answers.Played<>(scenario, done.results(), values, seed, saved(done.scene()));
    }

    private Answer.Advanced<S> pending(Progress.Awaiting<S> awaiting) {
        PlayerInput left = input.withDice(thrown.unused()).withChoices(choices);
        SavedGame<S> next = saved(awaiting.scene()).withPaused(awaiting.paused(), plans.waiting(), left);
        return new Answers.Pending<>(
                scenario, List.copyOf(results), awaiting.action(), awaiting.request(), awaiting.soFar(), seed, next);
    }

    /** A fight that is over leaves the game, so that the next question starts afresh. */
    private SavedGame<S> saved(Scene<S> scene) {
        boolean over = plans.fightHasEnded() || scene.fight().exists(FightProgress::isOver);
        SavedGame<S> game = over
                ? SavedGame.of(scene.withFight(Option.none()))
                : SavedGame.of(scene).withFight(scenario.game().fight());
        return generator.map(game::withGenerator).getOrElse(game);
    }

    /** Returns what a creature was called when this play began, or when it joined. */
    private String firstName(String name) {
        Map<String, String> earliest = new HashMap<>();
        for (Result<S> result : scenario.scene().has(name) ? List.<Result<S>>of() : results) {
            for (String old : result.before().names()) {
                String later = result.nameAfter(old);
                if (!later.equals(old)) {
                    earliest.put(later, earliest.getOrDefault(old, old));
                }
            }
            if (result.scene().has(name)) {
                break;
            }
        }
        return earliest.getOrDefault(name, name);
    }

    /** A creature keeps its player when it is given another name. */
    private Answer<S> viewed(List<String> viewers, Progress<S> progress, Answer.Advanced<S> whole) {
        List<String> side = Data.each(viewers, this::firstName);
        List<PlayerView> views = new ArrayList<>();
        for (Result<S> result : results) {
            List<String> present = Data.where(
                    side, name -> result.before().has(name) || result.scene().has(name));
            views.add(PlayerView.of(result, present));
            side.replaceAll(result::nameAfter);
        }
        views.removeIf(PlayerView::isEmpty);
        Option<PlayerView> unfinished = progress.fold(
                done -> Option.none(), awaiting -> Option.some(awaiting.viewFor(side.toArray(String[]::new))));
        return new Answer.Viewed<>(whole, List.copyOf(views), unfinished.filter(view -> !view.isEmpty()));
    }
}
