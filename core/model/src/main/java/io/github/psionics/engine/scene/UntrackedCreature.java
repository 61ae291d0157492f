package io.github.psionics.engine.scene;

import java.util.List;

/** Signals that exact odds need creatures that they had stopped tracking, and must start again with them tracked. */
public final class UntrackedCreature extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final transient List<String> names;

    public UntrackedCreature(List<String> names) {
        super("a scene from inside a question of odds was read outside it", null, false, false);
        this.names = names;
    }
}
