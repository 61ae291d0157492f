package io.github.psionics.fight;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Sample;

/**
 * One thing that a creature could do now, and what would come of it.
 *
 * @param <S> the system's sheet
 * @param action the action with its targets; {@code end-turn} for doing nothing
 * @param side the creature's side
 * @param winner who then wins, if everyone follows their tactics afterwards
 */
public record Advice<S extends Sheet<S>>(Action<S> action, String side, Chances<String> winner) {
    /** How closely each chance is estimated, unless the caller says otherwise. */
    public static final double WITHIN = 0.005;

    /** Returns the chance that the creature's side wins, with its interval. */
    public Sample.Estimate chance() {
        return winner.chanceOf(side);
    }
}
