package io.github.psionics.palladium;

import io.github.psionics.Named;
import io.github.psionics.dice.Dice;
import java.util.List;

/** The nine power levels, each with its die and the guidelines that a spell takes unless it has its own. */
public enum Level implements Named {
    /** 2 metres, 5 seconds. */
    D2(2, 2, 5, 0),
    /** 4 metres, 10 seconds. */
    D3(3, 4, 10, 0),
    /** 10 metres, 25 seconds, 20 pounds. */
    D4(4, 10, 25, 20),
    /** 20 metres, a minute, 50 pounds. */
    D6(6, 20, 60, 50),
    /** 50 metres, 2 minutes, 100 pounds. */
    D8(8, 50, 120, 100),
    /** 100 metres, 5 minutes, 250 pounds. */
    D10(10, 100, 300, 250),
    /** A kilometre, 10 minutes, 500 pounds. */
    D12(12, 1_000, 600, 500),
    /** The width of the Earth, an hour, a short ton. */
    D20(20, 12_742_000, 3_600, 2_000),
    /** The width of Neptune's orbit, a day, and no limit of weight. It costs two dice. */
    D20_PLUS(20, 9_000_000_000_000L, 86_400, 0);

    private static final List<Level> LADDER = List.of(values());

    private final String id;
    private final int sides;
    private final long rangeMeters;
    private final long durationSeconds;
    private final long pounds;

    Level(int sides, long rangeMeters, long durationSeconds, long pounds) {
        this.id = name().endsWith("PLUS") ? "d20+" : "d" + sides;
        this.sides = sides;
        this.rangeMeters = rangeMeters;
        this.durationSeconds = durationSeconds;
        this.pounds = pounds;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the die that is rolled for its cost. */
    public Dice die() {
        return Dice.die(sides);
    }

    /** Returns the guideline for range. */
    public long rangeMeters() {
        return rangeMeters;
    }

    /** Returns the guideline for duration. */
    public long durationSeconds() {
        return durationSeconds;
    }

    /** Returns the guideline for the weight moved; 0 at d2, d3 and d20+, where the source gives no figure. */
    public long pounds() {
        return pounds;
    }

    /** Returns how many levels lie above this one. */
    public int headroom() {
        return LADDER.size() - 1 - LADDER.indexOf(this);
    }

    /** Returns the level that lies so many steps up the ladder, at most {@link #headroom}. */
    public Level raised(int levels) {
        return levels == 0 ? this : LADDER.get(LADDER.indexOf(this) + levels);
    }
}
