package io.github.psionics.engine.fight;

import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.engine.scene.UntrackedCreature;
import io.github.psionics.fight.FightProgress;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fight's place on one table: {@link FightProgress} in a form that play can change cheaply. */
public final class FightCursor<S extends Sheet<S>> extends Standings<S> {
    /** What exact odds are asked to track when something reads the rounds. No creature can have this name. */
    public static final String ROUNDS = "";

    static final int UNCOUNTED = -1;
    static final int TURN_USED = Limits.ITEMS;
    static final int NO_ONE = -1;

    int round;
    int turns;
    int entry;
    boolean eventful;
    long healthMark;

    @Nullable
    String winner;

    /** Whose action is being resolved, and whether it is aimed at a foe or a foe has answered it. */
    int actor = NO_ONE;

    boolean hostile;

    /** Whether the open turn has let a chance go by that another round might take. */
    boolean heldBack;

    FightCursor(Lineup<S> lineup, FightTable<S> table) {
        super(lineup, table);
    }

    /** Goes on from saved progress. Any who have left are skipped, and any who have joined act last. */
    void restore(FightProgress progress) {
        int[] kept = new int[order.length];
        boolean[] listed = new boolean[lineup.sideOf.length];
        int count = 0;
        for (int index = 0; index < progress.order().size(); index++) {
            int place = lineup.roster.find(progress.order().get(index));
            if (place >= 0 && lineup.sideOf[place] != Lineup.BYSTANDER && !listed[place]) {
                listed[place] = true;
                kept[count++] = place;
                turns += index < progress.turns() ? 1 : 0;
            }
        }
        for (int place : order) {
            if (!listed[place]) {
                kept[count++] = place;
            }
        }
        order = kept;
        round = progress.round();
        entry = progress.entry();
        eventful = progress.eventful();
        healthMark = progress.healthMark();
        winner = progress.winner().getOrNull();
    }

    public boolean isOver() {
        return winner != null;
    }

    /** Returns the place as a value. */
    public FightProgress progress() {
        List<String> names = order == lineup.fighters ? lineup.fighterNames : lineup.namesOf(order);
        return new FightProgress(names, round, turns, entry, eventful, healthMark, Option.of(winner));
    }

    /** Returns the rounds begun, and has exact odds start again if they were not counting. */
    public static long roundsOf(FightProgress progress) {
        if (progress.round() == UNCOUNTED) {
            throw new UntrackedCreature(List.of(ROUNDS));
        }
        return progress.round();
    }

    /** Takes note of what the step has changed so far, and tells whether that is anything. */
    boolean absorb(@Nullable SheetChange<S> changes) {
        boolean any = false;
        for (SheetChange<S> change = changes; change != null; change = change.nextChanged) {
            S sheet = change.sheet;
            if (sheet != null && (actor != NO_ONE || !sheet.equals(change.original))) {
                any = true;
                eventful = eventful || !lineup.host.isDead(sheet);
                update(change.place, sheet);
            }
        }
        return any;
    }

    /** Ends the fight if at most one side is left, and tells whether it is over. */
    boolean settle() {
        if (sidesStanding < 2 && winner == null) {
            winner = lastSideStanding();
        }
        return winner != null;
    }

    /** Tells whether anyone in the fight takes this reaction. */
    public boolean anyoneTakes(String reaction) {
        return lineup.anyoneTakes(reaction);
    }

    /** Tells whether a creature takes this reaction to the present action: a foe's, or its own that a foe has answered. */
    public boolean takes(int place, String reaction) {
        if (actor == NO_ONE || !lineup.takes(place, reaction)) {
            return false;
        }
        boolean foe = lineup.sideOf[place] != lineup.sideOf[actor];
        hostile |= foe;
        return foe || (place == actor && hostile);
    }

    /** Tells whether a creature's choices go to the players, and do not simply take their defaults. */
    public boolean isAsked(int place) {
        return lineup.isAsked(place);
    }
}
