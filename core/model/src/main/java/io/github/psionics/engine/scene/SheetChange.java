package io.github.psionics.engine.scene;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import org.jspecify.annotations.Nullable;

/**
 * One creature's sheet as a rule found it and as it stands now, linked to the next creature that the rule has changed.
 */
public abstract class SheetChange<S extends Sheet<S>> {
    public final int place;
    public @Nullable S original;

    /** Null while exact odds do not track this creature. */
    public @Nullable S sheet;

    public @Nullable SheetChange<S> nextChanged;

    protected SheetChange(int place, @Nullable S sheet) {
        this.place = place;
        this.original = sheet;
        this.sheet = sheet;
    }

    /** Returns the effects on the sheet as it stands; none while it is not tracked. */
    public final Effects currentEffects() {
        return sheet == null ? Effects.NONE : sheet.effects();
    }

    /** Adds to the explanation that an effect has ended. */
    public abstract void noteEnd(Effect effect);
}
