package io.github.psionics.saga.psion;

import io.github.psionics.Limits;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.Traits;

/** Keeps count of the powers that lasting rises in Wisdom and Charisma earn. */
public final class ModifierRises {
    private ModifierRises() {}

    /** Returns the later traits, owed a power for each point by which a lasting modifier passes its best so far. */
    public static Traits counted(Traits before, Traits after) {
        long wisBelow = (long) after.wisBelowBest()
                + before.lastingModifier(Attribute.WIS)
                - after.lastingModifier(Attribute.WIS);
        long chaBelow = (long) after.chaBelowBest()
                + before.lastingModifier(Attribute.CHA)
                - after.lastingModifier(Attribute.CHA);
        return after.withWisBelowBest(Limits.saturate(Math.max(0, wisBelow)))
                .withChaBelowBest(Limits.saturate(Math.max(0, chaBelow)))
                .withPowersOwed(Limits.saturate(after.powersOwed() + Math.max(0, -wisBelow) + Math.max(0, -chaBelow)));
    }
}
