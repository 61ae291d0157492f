package io.github.psionics.odds;

import io.github.psionics.Outcome;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.FightProgress;
import io.vavr.control.Option;

/** A scene before its first step. */
record Unplayed<S extends Sheet<S>>(Scene<S> scene) implements Ending<S> {
    @Override
    public S sheet(String name) {
        return scene.sheet(name);
    }

    @Override
    public Option<FightProgress> fight() {
        return scene.fight();
    }

    @Override
    public boolean played() {
        return false;
    }

    @Override
    public Outcome outcome() {
        return Outcome.REFUSED;
    }

    @Override
    public long get(Quantity quantity) {
        return 0;
    }
}
