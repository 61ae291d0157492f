package io.github.psionics.engine.fight;

import io.github.psionics.Sheet;
import io.github.psionics.fight.FightProgress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of a fight, and who in it is up and how hurt, kept as sheets change so that picking a target reads none. */
final class Fighters<S extends Sheet<S>> {
    private static final int DEAD = Integer.MAX_VALUE;

    private final Lineup<S> lineup;
    int[] order;
    private int sidesStanding;

    /** By place, a creature's side while it is up; otherwise negative. */
    private final int[] standsFor;

    private final int[] health;
    private final int[] standingBySide;
    private int standing;

    Fighters(Lineup<S> lineup, FightTable<S> table) {
        this.lineup = lineup;
        this.order = lineup.fighters;
        this.standsFor = new int[lineup.sideOf.length];
        this.health = new int[standsFor.length];
        this.standingBySide = new int[lineup.sideNames.size()];
        Arrays.fill(standsFor, Lineup.BYSTANDER);
        for (int place : order) {
            update(place, table.at(place).sheet());
        }
    }

    void update(int place, S sheet) {
        int side = lineup.sideOf[place];
        boolean down = lineup.host.isDown(sheet);
        health[place] = down && lineup.host.isDead(sheet) ? DEAD : lineup.health.get(sheet);
        if (side != Lineup.BYSTANDER && down == isUp(place)) {
            int change = down ? -1 : 1;
            standsFor[place] = down ? Lineup.BYSTANDER : side;
            standing += change;
            sidesStanding -= Integer.signum(standingBySide[side]);
            standingBySide[side] += change;
            sidesStanding += Integer.signum(standingBySide[side]);
        }
    }

    /** Returns the winner; null while two sides or more have someone up. */
    @Nullable
    String winner() {
        if (sidesStanding > 1) {
            return null;
        }
        for (int side = 0; side < standingBySide.length; side++) {
            if (standingBySide[side] > 0) {
                return lineup.sideNames.get(side);
            }
        }
        return FightProgress.NONE;
    }

    long healthOfTheLiving() {
        long total = 0;
        for (int place : order) {
            total += health[place] == DEAD ? 0 : health[place];
        }
        return total;
    }

    boolean isUp(int place) {
        return standsFor[place] >= 0;
    }

    @SuppressWarnings({"ShortCircuitBoolean", "OperatorPrecedence"
    }) // Not &&, which is a branch that no processor can predict.
    boolean isFoe(int place, int of) {
        return isUp(place) & standsFor[place] != lineup.sideOf[of];
    }

    int foeCount(int of) {
        return standing - standingBySide[lineup.sideOf[of]];
    }

    /** Returns the foe that comes after this many others in the order. */
    int foe(int skipped, int of) {
        // Counting every place, with no early exit, leaves no branch that hangs on the dice.
        int foes = 0;
        int index = 0;
        for (int place : order) {
            foes += isFoe(place, of) ? 1 : 0;
            index += (foes - skipped - 1) >>> 31;
        }
        return order[index];
    }

    List<String> names() {
        String[] names = new String[order.length];
        Arrays.setAll(names, index -> lineup.roster.nameAt(order[index]));
        return Arrays.asList(names);
    }

    List<String> foes(int of) {
        List<String> foes = new ArrayList<>();
        for (int place : order) {
            if (isFoe(place, of)) {
                foes.add(lineup.roster.nameAt(place));
            }
        }
        return foes;
    }

    /** Returns the foe, or the living ally, with the least health. */
    int weakest(boolean foe, int of) {
        int weakest = of;
        int least = DEAD;
        for (int place : order) {
            if (health[place] < least && (foe ? isFoe(place, of) : lineup.sideOf[place] == lineup.sideOf[of])) {
                weakest = place;
                least = health[place];
            }
        }
        return weakest;
    }
}
