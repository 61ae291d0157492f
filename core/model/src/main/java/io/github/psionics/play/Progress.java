package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.table.AwaitingPlay;
import io.github.psionics.engine.view.PlayerViews;
import io.github.psionics.odds.Ending;
import io.github.psionics.text.Explanation;
import java.util.List;
import java.util.function.Function;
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
                    return PlayerViews.forSide(
                            last,
                            Stream.of(side)
                                    .filter(name -> last.before().has(name) || scene().has(name))
                                    .toList());
                },
                awaiting -> PlayerViews.forSide(awaiting, List.of(side)));
    }

    /** Returns all of the latest step, finished or not, in the form of a view. */
    default PlayerView viewForGm() {
        return fold(done -> PlayerView.ofGm(done.result()), PlayerViews::forGm);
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
            return results.isEmpty() ? scene.asEnding() : result();
        }
    }

    /**
     * Play that waits. Giving it the same answer again returns the same progress, so a double click rolls nothing twice.
     */
    sealed interface Awaiting<S extends Sheet<S>> extends Progress<S> permits AwaitingPlay {
        /** Returns the scene that the unfinished step started from. */
        @Override
        Scene<S> scene();

        /** Returns the action that is unfinished. */
        Action<S> action();

        /** Returns what is awaited, and from whom. */
        Request request();

        /** Returns the explanation of the unfinished step up to here. */
        Explanation soFar();

        /** Returns what to save, beside the scene. */
        Paused<S> paused();

        /** Returns where dice come from after this answer. */
        DiceSource dice();

        /** Returns what answers choices after this answer. */
        Policy<S> policy();

        /** Returns the same pause, to go on in another plan with other dice and another policy. */
        Awaiting<S> continuing(Plan<S> plan, DiceSource source, Policy<S> players);

        /**
         * Goes on with the faces of the awaited roll, or the first few of them.
         *
         * @throws BadInputException if a choice is awaited, or the faces do not fit the dice
         */
        Progress<S> answer(int... faces);

        /**
         * Goes on with one of the awaited choice's options.
         *
         * @throws BadInputException if dice are awaited, or this is not an option
         */
        Progress<S> answer(String option);

        /**
         * Goes on with what the awaited dice add up to, modifiers left out.
         *
         * @throws BadInputException if a choice is awaited, single faces matter, or the dice cannot come to that
         */
        Progress<S> answerTotal(int total);

        /**
         * Goes on by rolling the awaited dice for their player.
         *
         * @throws BadInputException if a choice is awaited
         */
        Progress<S> roll(RandomGenerator generator);

        /**
         * Goes on with what a player typed: an option, faces such as {@code 4 5}, {@code total 9}, or {@code roll}.
         *
         * @throws BadInputException if it does not answer the request
         */
        Progress<S> reply(String typed, RandomGenerator generator);
    }
}
