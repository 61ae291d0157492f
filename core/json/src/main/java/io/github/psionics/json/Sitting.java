package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Names;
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
final class Sitting<S extends Sheet<S>> {
    private final Scenario<S> scenario;
    private final Question<S> question;
    private final Given given;
    private final Option<Long> seed;
    private final Option<SeededDice> generator;
    private final ScriptedDice fallen;
    private final Deque<String> choices;
    private final Deque<Plan<S>> waiting = new ArrayDeque<>();
    private final List<Result<S>> results = new ArrayList<>();

    Sitting(Scenario<S> scenario, Question<S> question) {
        this.scenario = scenario;
        this.question = question;
        this.given = question.given();
        Option<SeededDice> saved = scenario.game().generator();
        boolean needsSeed = question.ask() == Ask.ROLL && saved.isEmpty();
        this.seed = question.seed().orElse(() -> Option.when(needsSeed, Scenario::anySeed));
        this.generator = seed.map(SeededDice::of).orElse(saved);
        this.fallen = given.dice().script();
        this.choices = new ArrayDeque<>(given.choices());
        scenario.game().suspended().forEach(suspended -> waiting.addAll(suspended.later()));
        waiting.addAll(question.script().legs());
    }

    Answer<S> answer() {
        DiceSource dice = dice();
        Policy<S> players = (scene, choice) ->
                choices.isEmpty() ? Option.when(!given.pause(), choice.fallback()) : Option.some(choices.remove());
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
        return question.viewer().isDefined()
                ? viewed(question.viewer().get(), progress)
                : progress.fold(this::played, this::pending);
    }

    private DiceSource dice() {
        if (question.ask() == Ask.REPLAY) {
            return fallen;
        }
        DiceSource generated = DiceSource.random(generator.get());
        return given.byHand().isEmpty() ? fallen.orElse(generated) : fallen.onlyFor(given.byHand(), generated);
    }

    private void requireNothingLeft() {
        fallen.requireAllUsed();
        if (!choices.isEmpty()) {
            throw new BadInputException(
                    "choices left over: nothing asks for " + Names.quote(String.join(", ", choices)));
        }
    }

    private Answer<S> played(Progress.Done<S> last) {
        Progress.Done<S> done = new Progress.Done<>(last.scene(), results);
        List<NamedMeasure<S>> measures = question.measuresAfter(
                results.isEmpty() ? List.<Step<S>>of() : List.of(done.result().action()), done.scene());
        Map<String, Object> values = Answer.valuesOf(measures, done.ending());
        return new Answer.Played<>(scenario, done.results(), values, seed, saved(SavedGame.of(done.scene())));
    }

    private Answer<S> pending(Progress.Awaiting<S> awaiting) {
        Fallen unused = new Fallen(fallen.unused(), given.dice().totals());
        Given left = new Given(unused, List.copyOf(choices), given.pause(), given.byHand());
        SavedGame<S> next = saved(SavedGame.of(awaiting, List.copyOf(waiting), left));
        return new Answer.Pending<>(scenario, List.copyOf(results), awaiting.request(), awaiting.soFar(), seed, next);
    }

    private SavedGame<S> saved(SavedGame<S> game) {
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
