package io.github.psionics.play;

import io.github.psionics.effect.Effect;
import io.github.psionics.fact.EffectChanged;
import io.github.psionics.text.Explanation;
import java.util.ArrayList;
import java.util.List;

/** An effect, and the creature that bears it. */
public record Borne(String who, Effect effect) {
    /** Returns the effects that began in an explanation, or else those that ended. */
    public static List<Borne> among(Explanation explanation, boolean began) {
        List<Borne> borne = new ArrayList<>();
        for (EffectChanged fact : explanation.facts(EffectChanged.class)) {
            if (fact.began() == began) {
                borne.add(new Borne(fact.who(), fact.effect()));
            }
        }
        return List.copyOf(borne);
    }
}
