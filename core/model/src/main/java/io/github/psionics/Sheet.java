package io.github.psionics;

import io.github.psionics.effect.Effects;

/**
 * A creature's state in one system. A sheet is an immutable value whose {@code equals} and {@code hashCode} cover all
 * that a rule can read, because exact odds merge equal states. It should hold nothing that no rule reads.
 */
public interface Sheet<S extends Sheet<S>> {
    Effects effects();

    S withEffects(Effects effects);
}
