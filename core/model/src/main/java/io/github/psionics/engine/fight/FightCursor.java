package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.engine.scene.Turns;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A fight as it runs on one table: {@link FightProgress} in a form that play can change cheaply. A step goes through
 * rounds and turns until something happens: an action is taken, the start or end of a turn or a round rolls dice or
 * changes a sheet, a player's turn starts, or the fight is over.
 */
public final class FightCursor<S extends Sheet<S>> {
    /** What exact odds are asked to track when something reads the rounds. No creature can have this name. */
    public static final String ROUNDS = "";

    static final int UNCOUNTED = -1;
    private static final Clause PLACE = FightRule.CITED.host("fight.place", "a place in the order");

    private static final Clause NO_TURN_LEFT =
            FightRule.CITED.host("fight.no-turn-left", "{0} has had its turn in the last round.");

    private final Lineup<S> lineup;
    private final FightTable<S> table;
    private final Fighters<S> fighters;
    private final Stalemate stalemate = new Stalemate();
    private final TurnTaker<S> turn;

    int round;

    @Nullable
    String winner;

    private boolean inRound;
    private int turns;

    FightCursor(Lineup<S> lineup, FightTable<S> table) {
        this.lineup = lineup;
        this.table = table;
        this.fighters = new Fighters<>(lineup, table);
        this.turn = new TurnTaker<>(lineup, table, fighters, stalemate);
    }

    void begin() {
        table.countAs(HostSteps.startCombat());
        if (lineup.shuffled) {
            // Each creature in turn takes any place among those before it, which makes every order equally likely.
            int[] order = fighters.order.clone();
            for (int count = 1; count < order.length; count++) {
                int creature = order[count];
                int place = table.at(creature).roll(Dice.die(count + 1), PLACE) - 1;
                System.arraycopy(order, place, order, place + 1, count - place);
                order[place] = creature;
            }
            fighters.order = order;
        }
        Turns.closeOpenTurn(table);
        if (!table.inCombat()) {
            Turns.startCombat(table);
        }
        takeInChanges();
        stalemate.restore(false, fighters.healthOfTheLiving());
    }

    /**
     * Goes on from saved progress. Any whom the fight does not list are skipped, and any whom it has gained act last.
     *
     * @return whether the host's own steps have decided the fight meanwhile
     */
    boolean resume(FightProgress progress) {
        int[] order = new int[lineup.fighters.length];
        boolean[] listed = new boolean[lineup.sideOf.length];
        int count = 0;
        for (int index = 0; index < progress.order().size(); index++) {
            int place = lineup.roster.find(progress.order().get(index));
            if (place >= 0 && lineup.sideOf[place] != Lineup.BYSTANDER && !listed[place]) {
                listed[place] = true;
                order[count++] = place;
                turns += index < progress.turns() ? 1 : 0;
            }
        }
        for (int place : lineup.fighters) {
            if (!listed[place]) {
                order[count++] = place;
            }
        }
        fighters.order = order;
        round = progress.round();
        inRound = progress.inRound();
        turn.entry = progress.entry();
        stalemate.restore(progress.eventful(), progress.healthMark());
        winner = progress.isOver() ? progress.winner().get() : fighters.winner();
        return isOver() && !progress.isOver();
    }

    /** Returns the place as a value. */
    public FightProgress progress() {
        return stalemate
                .saveTo(FightProgress.builder())
                .order(fighters.names())
                .round(round)
                .inRound(inRound)
                .turns(turns)
                .entry(turn.entry)
                .winner(Option.of(winner))
                .renamed(lineup.names.renamed())
                .build();
    }

    /** Plays one step. */
    public Verdict playOn() {
        while (true) {
            int open = table.turn();
            if (open != SceneState.NO_TURN) {
                Verdict verdict = isTurnOf(open) && fighters.isUp(open) ? turn.act(open) : null;
                if (verdict != null) {
                    return after(verdict);
                }
                turn.entry = 0;
                table.takeRolled();
                Turns.end(table, open);
                boolean waited = stalemate.endTurn();
                if (isNews() || waited) {
                    return countedAs(Host.endTurn(table.at(open).name()));
                }
            } else if (turns < fighters.order.length) {
                int next = startTurn(turns);
                // Play pauses for the player next, and the scene that is saved then must show whose turn it is.
                if (isNews() || (lineup.isPlayed(next) && fighters.isUp(next))) {
                    return countedAs(Host.startTurn(table.at(next).name()));
                }
            } else if (endRound()) {
                return countedAs(Host.endRound());
            }
        }
    }

    /** Plays the step in which an action's actor has its turn now, and takes that action. */
    Verdict tryNow(Action<S> action) {
        int actor = lineup.fighter(action.actor());
        if (table.turn() != actor || !isTurnOf(actor) || turn.entry >= TurnTaker.TURN_USED) {
            int index = 0;
            while (fighters.order[index] != actor) {
                index++;
            }
            if (index < turns) {
                // It has had its turn in this round, so the action belongs to the next.
                if (lineup.rounds > 0 && round >= lineup.rounds) {
                    return table.at(actor).refuse(NO_TURN_LEFT);
                }
                Turns.endRound(table);
                inRound = false;
            }
            startTurn(index);
            isNews();
            table.commit();
        }
        if (HostSteps.movesTurnsOrCreatures(action.type())) {
            turn.entry = TurnTaker.TURN_USED;
            stalemate.someoneActed();
            return Outcome.SUCCESS;
        }
        return after(turn.takeChosen(actor, action));
    }

    private boolean isTurnOf(int place) {
        return turns > 0 && fighters.order[turns - 1] == place;
    }

    private int startTurn(int index) {
        if (!inRound && round != UNCOUNTED) {
            round = lineup.rounds > 0 || table.countsRounds() ? round + 1 : UNCOUNTED;
        }
        inRound = true;
        turns = index + 1;
        turn.entry = 0;
        table.takeRolled();
        Turns.start(table, fighters.order[index]);
        return fighters.order[index];
    }

    /** Tells whether anything came of it. */
    private boolean endRound() {
        table.takeRolled();
        Turns.endRound(table);
        boolean news = isNews();
        boolean idle = stalemate.endRound();
        if (!isOver()
                && (idle || (lineup.rounds > 0 ? round >= lineup.rounds : stalemate.getsNowhere(round, fighters)))) {
            winner = FightProgress.UNDECIDED;
        }
        inRound = false;
        turns = 0;
        return news || isOver();
    }

    private Verdict after(Verdict ofAction) {
        if (!(ofAction instanceof Refusal)) {
            stalemate.someoneActed();
            takeInChanges();
        }
        return ofAction;
    }

    /** Tells whether the start or the end of a turn or a round has rolled dice or left any sheet different, and takes that in. */
    private boolean isNews() {
        boolean news = table.takeRolled();
        if (news) {
            stalemate.somethingCouldChange();
        }
        for (SheetChange<S> change = table.changes(); change != null; change = change.nextChanged) {
            if (change.sheet != null && !change.sheet.equals(change.original)) {
                news = true;
                if (!lineup.host.isDead(change.sheet)) {
                    stalemate.somethingCouldChange();
                }
            }
        }
        if (news) {
            takeInChanges();
        }
        return news;
    }

    private void takeInChanges() {
        for (SheetChange<S> change = table.changes(); change != null; change = change.nextChanged) {
            if (change.sheet != null) {
                fighters.update(change.place, change.sheet);
            }
        }
        winner = fighters.winner();
    }

    private Verdict countedAs(Action<S> hostStep) {
        table.countAs(hostStep);
        return Outcome.SUCCESS;
    }

    public boolean isOver() {
        return winner != null;
    }

    /** Tells whether anyone in the fight takes this reaction. */
    public boolean anyoneTakes(String reaction) {
        return lineup.anyoneTakes(reaction);
    }

    /** Tells whether a creature takes this reaction to the present action. */
    public boolean takes(int place, String reaction) {
        return turn.isAnsweredBy(place, reaction);
    }

    /** Tells whether a creature's choices go to the players, and do not simply take their defaults. */
    public boolean isAsked(int place) {
        return lineup.isAsked(place);
    }
}
