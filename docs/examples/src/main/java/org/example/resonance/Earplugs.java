package org.example.resonance;

import io.github.psionics.rule.Power;
import io.github.psionics.text.Citation;

/** A passive power. */
final class Earplugs {
    private static final Citation CITED = Resonance.SOURCE.heading("Earplugs");

    static final Power<Singer> POWER = Power.<Singer>passive("earplugs", CITED, "Takes 1 off all damage.")
            .addRequirements(Songs.knowing("earplugs"))
            .addHooks(Songs.STRUCK.hook((singer, damage) -> Math.max(0, damage - 1)))
            .build();

    private Earplugs() {}
}
