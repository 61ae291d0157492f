package io.github.psionics.play;

import io.github.psionics.effect.Effect;

/** An effect, and the creature that bears it. */
public record Borne(String who, Effect effect) {}
