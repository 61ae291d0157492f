package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Names;
import io.github.psionics.odds.Ending;
import io.github.psionics.text.Explanation;
import java.util.List;
import java.util.function.Function;

/**
 * How far play got: it is done, or it awaits dice or a choice. No thread is held while it waits.
 *
 * @param <S> the system's sheet
 */
public sealed interface Progress<S extends Sheet<S>> {
    /** Returns the scene after the last finished step. */
    Scene<S> scene();

    /** Returns the steps that were finished since play began or was last resumed. */
    List<Result<S>> results();

    /** Applies the function for whether play is done. */
    default <R> R fold(Function<Done<S>, R> done, Function<Awaiting<S>, R> awaiting) {
        return this instanceof Done<S> finished ? done.apply(finished) : awaiting.apply((Awaiting<S>) this);
    }

    /**
     * Play that is over.
     *
     * @param <S> the system's sheet
     * @param scene the final scene
     * @param results the steps, in order
     */
    record Done<S extends Sheet<S>>(Scene<S> scene, List<Result<S>> results) implements Progress<S> {
        /** Copies the results. */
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

        /** Returns what measures read: the last result, or the scene if no step was played. */
        public Ending<S> ending() {
            return results.isEmpty() ? scene : result();
        }
    }

    /**
     * Play that waits.
     *
     * @param <S> the system's sheet
     * @param scene the scene that the unfinished step started from
     * @param results the steps that were finished
     * @param request what is awaited, and from whom
     * @param soFar the explanation of the unfinished step up to here
     * @param paused what to save, beside the scene
     * @param dice where dice come from after the answer
     * @param policy what answers choices after the answer
     */
    record Awaiting<S extends Sheet<S>>(
            Scene<S> scene,
            List<Result<S>> results,
            Request request,
            Explanation soFar,
            Paused<S> paused,
            DiceSource dice,
            Policy<S> policy)
            implements Progress<S> {
        /** Copies the results. */
        public Awaiting {
            results = List.copyOf(results);
        }

        /**
         * Goes on with the faces of the awaited roll, or the first few of them.
         *
         * @throws BadInputException if a choice is awaited, or the faces do not fit the dice
         */
        public Progress<S> answer(int... faces) {
            if (!(request instanceof Request.ForDice roll)
                    || faces.length > roll.missing().count()) {
                throw new BadInputException(faces.length + " faces do not answer this: " + request.prompt());
            }
            Progress<S> next = scene.resume(paused, ScriptedDice.faces(faces).orElse(dice), policy);
            // The faces are spent, and a source that wrapped the last at every answer would grow without end.
            return next instanceof Awaiting<S> again
                    ? new Awaiting<>(again.scene, again.results, again.request, again.soFar, again.paused, dice, policy)
                    : next;
        }

        /**
         * Goes on with one of the awaited choice's options.
         *
         * @throws BadInputException if dice are awaited, or this is not an option
         */
        public Progress<S> answer(String option) {
            if (request instanceof Request.ForDice) {
                throw new BadInputException(Names.quote(option) + " does not answer this: " + request.prompt());
            }
            return scene.resume(paused.withChoices(List.of(option)), dice, policy);
        }
    }
}
