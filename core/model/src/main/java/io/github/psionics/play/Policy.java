package io.github.psionics.play;

import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.vavr.control.Option;

/**
 * Answers the players' choices. For exact odds and simulation it must be a pure function.
 *
 * <pre>{@code (scene, question) -> Option.when(scene.sheet(question.who()).hp() < 10, "yes")}</pre>
 */
@FunctionalInterface
public interface Policy<S extends Sheet<S>> {
    /** Returns the policy that takes the best tier and declines reactions. */
    @SuppressWarnings("unchecked") // It never reads a sheet.
    static <S extends Sheet<S>> Policy<S> defaults() {
        return (Policy<S>) DefaultPolicy.INSTANCE;
    }

    /** Returns the policy that answers nothing, so that play pauses at each choice. */
    static <S extends Sheet<S>> Policy<S> pausing() {
        return (scene, question) -> Option.none();
    }

    /**
     * Returns one of the question's options. With no answer, play pauses where it can and takes the default where it
     * cannot.
     *
     * @param scene the scene as the action has left it so far
     */
    Option<String> answer(Scene<S> scene, Request.ForChoice question);
}
