package io.github.psionics.palladium.mechanics;

import io.github.psionics.palladium.Level;
import io.github.psionics.text.Clause;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** What the source imagines a spell of each level doing, where it gives words and no figure. */
public final class Guidelines {
    private static final Map<Level, Clause> FEATS = new EnumMap<>(Level.class);

    static {
        for (Level level : Level.values()) {
            FEATS.put(
                    level,
                    Headings.LEVELS.text(
                            "guideline." + level.id(),
                            "As a guideline, an unboosted " + level.id() + " spell lets {0} " + feat(level) + "."));
        }
    }

    private Guidelines() {}

    public static Clause of(Level level) {
        return Objects.requireNonNull(FEATS.get(level));
    }

    private static String feat(Level level) {
        return switch (level) {
            case D2 -> "stir the air or shift a fork";
            case D3 -> "raise a gentle wind or shift a platter";
            case D4 -> "raise a stiff wind";
            case D6 -> "raise the wind of a tropical storm";
            case D8 -> "raise a hurricane";
            case D10 -> "raise a supersonic wind";
            case D12 -> "raise a wind of Mach 5";
            case D20 -> "raise a wind a tenth as fast as light";
            case D20_PLUS -> "do what reality does not allow";
        };
    }
}
