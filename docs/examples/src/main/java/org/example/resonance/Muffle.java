package org.example.resonance;

import io.github.psionics.rule.Power;
import io.github.psionics.text.Citation;
import java.util.List;

/** A reaction. */
final class Muffle {
    private static final Citation CITED = Resonance.SOURCE.heading("Muffle");

    static final Power<Singer> POWER = Power.reaction(
                    "muffle", CITED, "Halves damage that is about to land.", Songs.STRUCK)
            .addRequirements(Songs.knowing("muffle"), Songs.BREATH.cost(1, Songs.SONG))
            .question(CITED.text("muffle.offer", "Does {0} muffle {1} damage?"))
            .about((singer, damage) -> List.of(damage))
            .response((singer, damage) -> damage / 2)
            .build();

    private Muffle() {}
}
