package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Ending;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.text.Explanation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** How far play got: it is done, or it awaits dice or a choice. No thread is held while it waits. */
public sealed interface Progress<S extends Sheet<S>> {
    /** Returns the scene after the last finished step. */
    Scene<S> scene();

    /** Returns the steps that were finished since play began or was last resumed. */
    List<Result<S>> results();

    /**
     * Returns what the players of these creatures may know of the latest step, finished or not, with the request if it
     * is theirs. A name that is not in the scene is passed over, so a player whose creature has left is a bystander.
     *
     * @throws IllegalStateException if no step was played
     */
    default PlayerView viewFor(String... side) {
        return fold(
                done -> {
                    Result<S> last = done.result();
                    return Views.finished(
                            last,
                            Stream.of(side)
                                    .filter(name -> last.before().has(name) || scene().has(name))
                                    .toList());
                },
                awaiting -> Views.unfinished(
                        awaiting, Stream.of(side).filter(scene()::has).toList()));
    }

    /** Returns all of the latest step, finished or not, in the form of a view. */
    default PlayerView viewForGm() {
        return fold(done -> PlayerView.ofGm(done.result()), Views::wholeSoFar);
    }

    /** Applies the function for whether play is done. */
    default <R> R fold(Function<Done<S>, R> done, Function<Awaiting<S>, R> awaiting) {
        return this instanceof Done<S> finished ? done.apply(finished) : awaiting.apply((Awaiting<S>) this);
    }

    /** Play that is over. */
    record Done<S extends Sheet<S>>(Scene<S> scene, List<Result<S>> results) implements Progress<S> {
        public Done {
            results = List.copyOf(results);
        }

        /**
         * Returns the last step's result.
         *
         * @throws IllegalStateException if no step was played
         */
        public Result<S> result() {
            if (results.isEmpty()) {
                throw new IllegalStateException("no step was played");
            }
            return results.get(results.size() - 1);
        }

        /** Returns the sheets and the last step's results, for a measure to read. */
        public Ending<S> ending() {
            return results.isEmpty() ? Ending.of(scene) : result();
        }
    }

    /**
     * Play that waits. Giving it the same answer again returns the same progress, so a double click rolls nothing twice.
     */
    final class Awaiting<S extends Sheet<S>> implements Progress<S> {
        private final Scene<S> scene;
        private final List<Result<S>> results;
        private final Action<S> action;
        private final Request request;
        private final Explanation soFar;
        private final Paused<S> paused;
        private final DiceSource dice;
        private final Policy<S> policy;
        private final Map<Object, Progress<S>> answered = new HashMap<>();

        /** For the engine. The source and the policy serve whatever comes after the answer. */
        public Awaiting(
                Scene<S> scene,
                List<Result<S>> results,
                Action<S> action,
                Request request,
                Explanation soFar,
                Paused<S> paused,
                DiceSource dice,
                Policy<S> policy) {
            this.scene = scene;
            this.results = List.copyOf(results);
            this.action = action;
            this.request = request;
            this.soFar = soFar;
            this.paused = paused;
            this.dice = dice;
            this.policy = policy;
        }

        /** Returns the scene that the unfinished step started from. */
        @Override
        public Scene<S> scene() {
            return scene;
        }

        @Override
        public List<Result<S>> results() {
            return results;
        }

        /** Returns the action that is unfinished. */
        public Action<S> action() {
            return action;
        }

        /** Returns what is awaited, and from whom. */
        public Request request() {
            return request;
        }

        /** Returns the explanation of the unfinished step up to here. */
        public Explanation soFar() {
            return soFar;
        }

        /** Returns what to save, beside the scene. */
        public Paused<S> paused() {
            return paused;
        }

        /** Returns where dice come from after this answer. */
        public DiceSource dice() {
            return dice;
        }

        /** Returns what answers choices after this answer. */
        public Policy<S> policy() {
            return policy;
        }

        /** Returns the same pause, to go on in another plan with other dice and another policy. */
        public Awaiting<S> continuing(Plan<S> plan, DiceSource source, Policy<S> players) {
            return new Awaiting<>(
                    scene,
                    results,
                    action,
                    request,
                    soFar,
                    new Paused<>(plan, paused.played(), paused.tape()),
                    source,
                    players);
        }

        /**
         * Goes on with the faces of the awaited roll, or the first few of them.
         *
         * @throws BadInputException if a choice is awaited, or the faces do not fit the dice
         */
        public Progress<S> answer(int... faces) {
            if (!(asItsPlayerKnows() instanceof Request.ForDice roll)
                    || faces.length > roll.missing().count()) {
                throw notAnAnswer(faces.length + " faces do");
            }
            DiceSource.Thrown thrown = ScriptedDice.faces(faces).roll(roll);
            roll.requireOnDice(thrown.faces());
            return throwing(thrown);
        }

        /**
         * Goes on with one of the awaited choice's options.
         *
         * @throws BadInputException if dice are awaited, or this is not an option
         */
        public Progress<S> answer(String option) {
            if (!(request instanceof Request.ForChoice choice)) {
                throw notAnAnswer(Names.quote(option) + " does");
            }
            return once(
                    Names.find(option, choice.options()).getOrElse(option),
                    () -> scene.resume(paused.withChoices(List.of(option)), dice, policy));
        }

        /**
         * Goes on with what the awaited dice add up to, modifiers left out.
         *
         * @throws BadInputException if a choice is awaited, single faces matter, or the dice cannot come to that
         */
        public Progress<S> answerTotal(int total) {
            return throwing(ScriptedDice.totals(List.of(total)).roll(awaitedDice("a total")));
        }

        /**
         * Goes on by rolling the awaited dice for their player.
         *
         * @throws BadInputException if a choice is awaited
         */
        public Progress<S> roll(RandomGenerator generator) {
            Request.ForDice roll = awaitedDice("a roll");
            return once(
                    DiceSource.Method.GENERATED,
                    () -> resumeWith(DiceSource.random(generator).roll(roll)));
        }

        /**
         * Goes on with what a player typed: an option, faces such as {@code 4 5}, {@code total 9}, or {@code roll}.
         *
         * @throws BadInputException if it does not answer the request
         */
        public Progress<S> reply(String typed, RandomGenerator generator) {
            return request instanceof Request.ForDice
                    ? TypedDice.answer(this, typed, generator)
                    : answer(Typed.plain(typed));
        }

        private Request.ForDice awaitedDice(String offered) {
            if (asItsPlayerKnows() instanceof Request.ForDice roll) {
                return roll;
            }
            throw notAnAnswer(offered + " does");
        }

        private BadInputException notAnAnswer(String offered) {
            return new BadInputException(
                    offered + " not answer this: " + asItsPlayerKnows().prompt());
        }

        /** An error goes back to whoever answered, so it must not say what a secret roll is for. */
        private Request asItsPlayerKnows() {
            return viewFor(request.who()).request().getOrElse(request);
        }

        private Progress<S> throwing(DiceSource.Thrown thrown) {
            return once(thrown, () -> resumeWith(thrown));
        }

        private Progress<S> resumeWith(DiceSource.Thrown thrown) {
            Deque<DiceSource.Thrown> first = new ArrayDeque<>(List.of(thrown));
            Progress<S> next =
                    scene.resume(paused, asked -> first.isEmpty() ? dice.roll(asked) : first.remove(), policy);
            // The faces are spent, and a source that wrapped the last at every answer would grow without end.
            return next instanceof Awaiting<S> again ? again.continuing(again.paused.plan(), dice, policy) : next;
        }

        private synchronized Progress<S> once(Object answer, Supplier<Progress<S>> next) {
            return answered.computeIfAbsent(answer, key -> next.get());
        }
    }
}
