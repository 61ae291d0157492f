package io.github.psionics.hyperlite;

import io.github.psionics.field.Param;

/** The parameters that many powers of the three systems take. */
public final class Use {
    public static final Param<Integer> OPPOSITION =
            Param.signed("opposition", "What the defender adds to 2D in a Test of Competition.");
    public static final Param<Boolean> LINE_OF_SIGHT = Param.flag(
                    "lineOfSight", "Whether the actor can see the object or the destination.")
            .orElse(true);

    private Use() {}
}
