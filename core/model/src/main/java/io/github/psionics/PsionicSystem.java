package io.github.psionics;

import io.github.psionics.engine.scene.SceneState;

/**
 * The SPI. A plug-in implements it in a public class with a public no-argument constructor, and declares that class
 * both in its {@code module-info} and in {@code META-INF/services/io.github.psionics.PsionicSystem}.
 */
public interface PsionicSystem<S extends Sheet<S>> {
    /** Returns the system's name in kebab case. Discovery calls only this, so it should not load the rules. */
    String id();

    /** Returns the rules: the source, the blank sheet and its fields, the powers, the actions and the rulings. */
    Rulebook<S> rulebook();

    /** Returns an empty scene, out of combat. */
    default Scene<S> scene() {
        return SceneState.empty(rulebook());
    }
}
