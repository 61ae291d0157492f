package io.github.psionics.engine.fight;

import io.github.psionics.fight.FightProgress;

/** Watches a fight for the two signs that it will never end: a round in which nothing could happen, or wounds that only heal. */
final class Stalemate {
    /** A fight with no bound is undecided once this many rounds have left everyone's health, all told, no lower. */
    private static final int ROUNDS_TO_GET_ANYWHERE = 1_000;

    private boolean eventful;
    private boolean heldBack;
    private long healthMark;

    void restore(boolean roundIsEventful, long healthLastCompared) {
        eventful = roundIsEventful;
        healthMark = healthLastCompared;
    }

    FightProgress.Builder saveTo(FightProgress.Builder progress) {
        return progress.eventful(eventful).healthMark(healthMark);
    }

    void someoneActed() {
        eventful = true;
        heldBack = false;
    }

    /** Notes that a living creature has changed between actions, or that dice fell which might have changed one. */
    void somethingCouldChange() {
        eventful = true;
    }

    /** Notes that the open turn has let a chance go by that another round might take. */
    void chanceWentBy() {
        heldBack = true;
    }

    /** Closes a turn, and tells whether it let a chance go by. */
    boolean endTurn() {
        boolean waited = heldBack;
        eventful |= heldBack;
        heldBack = false;
        return waited;
    }

    /** Closes a round, and tells whether every later one would be just as idle. */
    boolean endRound() {
        boolean idle = !eventful;
        eventful = false;
        return idle;
    }

    boolean getsNowhere(int round, Fighters<?> fighters) {
        if (round < ROUNDS_TO_GET_ANYWHERE || round % ROUNDS_TO_GET_ANYWHERE != 0) {
            return false;
        }
        long before = healthMark;
        healthMark = fighters.healthOfTheLiving();
        return healthMark >= before;
    }
}
