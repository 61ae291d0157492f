package io.github.psionics.play;

import io.github.psionics.effect.Effect;

/**
 * An effect and the creature that it bears on.
 *
 * @param who the creature
 * @param effect the effect
 */
public record Borne(String who, Effect effect) {}
