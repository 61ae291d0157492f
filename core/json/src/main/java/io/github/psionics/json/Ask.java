package io.github.psionics.json;

/** What a scenario asks for. */
public enum Ask {
    /** Play with the seeded generator. */
    ROLL,
    /** Play with the dice that fell. */
    REPLAY,
    /** Exact odds. */
    ODDS,
    /** An estimate from many plays. */
    SIMULATE,
    /** The dice that fell, under each value of the rulings that matter. */
    DISPUTE,
    /** What a creature can do now. */
    OPTIONS,
    /** Exact odds if they come quickly, and otherwise sampled ones. */
    ESTIMATE,
    /** A creature's actions in a fight, ranked by its side's chance of winning. */
    ADVISE;

    /** Tells whether it moves the game on, as {@code roll} and {@code replay} do. */
    public boolean isPlay() {
        return this == ROLL || this == REPLAY;
    }
}
