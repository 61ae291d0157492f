package io.github.psionics.engine.scene;

import io.github.psionics.Outcome;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.odds.Ending;
import io.vavr.control.Option;

/** Sheets with no last step to read. */
public abstract class BeforeAnyStep<S> implements Ending<S> {
    public static <S extends Sheet<S>> Ending<S> of(Scene<S> scene) {
        return new BeforeAnyStep<>() {
            @Override
            public S sheet(String name) {
                return scene.sheet(name);
            }

            @Override
            public Option<FightProgress> fight() {
                return scene.fight();
            }
        };
    }

    @Override
    public final boolean played() {
        return false;
    }

    @Override
    public final Outcome outcome() {
        return Outcome.REFUSED;
    }

    @Override
    public final long get(Quantity quantity) {
        return 0;
    }
}
