package io.github.psionics.engine;

import java.util.List;

/** Signals that exact odds need creatures that they had stopped tracking, and must start again with them tracked. */
final class Untracked extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient List<String> names;

    Untracked(List<String> names) {
        super("a scene from inside a question of odds was read outside it", null, false, false);
        this.names = names;
    }
}
