package io.github.psionics;

/**
 * One step of a plan: a fixed {@link Action}, or a tactic that picks the action from the scene as it then stands. A
 * tactic must be a pure function.
 */
@FunctionalInterface
public interface Step<S extends Sheet<S>> {
    Action<S> actionIn(Scene<S> scene);
}
