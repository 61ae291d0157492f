package io.github.psionics.engine.scene;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import java.util.function.Predicate;

/** Opens and closes turns and combats, and moves the clock. At most one turn is open. */
public final class Turns {
    private static final Duration.UntilEvent COMBAT_STARTS = new Duration.UntilEvent("start-combat");

    private Turns() {}

    public static <S extends Sheet<S>> void startCombat(SceneEditor<S> table) {
        table.setCombat(true);
        table.announce(COMBAT_STARTS);
    }

    static <S extends Sheet<S>> void endCombat(SceneEditor<S> table) {
        closeOpenTurn(table);
        table.setCombat(false);
        table.forgetFight();
        table.announce(Duration.UntilEvent.COMBAT_ENDS);
    }

    public static <S extends Sheet<S>> void start(SceneEditor<S> table, int place) {
        closeOpenTurn(table);
        table.setTurn(place);
        Creature<S> creature = table.at(place);
        count(table, creature, true);
        table.rulebook().hostRules().turnStarts(creature);
    }

    public static <S extends Sheet<S>> void end(SceneEditor<S> table, int place) {
        if (table.turn() == place) {
            table.setTurn(SceneState.NO_TURN);
        }
        Creature<S> creature = table.at(place);
        count(table, creature, false);
        table.rulebook().hostRules().turnEnds(creature);
    }

    public static <S extends Sheet<S>> void endRound(SceneEditor<S> table) {
        pass(table, table.rulebook().hostRules().roundSeconds(), creature -> false);
    }

    /** Any time at all closes the open turn, or a wait of a round and two waits of half a round would differ. */
    static <S extends Sheet<S>> void pass(SceneEditor<S> table, long seconds, Predicate<Creature<S>> rests) {
        if (seconds > 0) {
            closeOpenTurn(table);
            table.everyone(creature -> Countdown.time(creature, seconds, rests.test(creature)));
        }
    }

    public static <S extends Sheet<S>> void closeOpenTurn(SceneEditor<S> table) {
        if (table.turn() != SceneState.NO_TURN) {
            end(table, table.turn());
        }
    }

    private static <S extends Sheet<S>> void count(SceneEditor<S> table, Creature<S> whose, boolean starts) {
        if (table.mayHaveWatchers()) {
            table.everyoneWithEffects(bearer -> Countdown.turn(bearer, whose, starts));
        } else if (!((SheetChange<?>) whose).currentEffects().isEmpty()) {
            Countdown.turn(whose, whose, starts);
        }
    }
}
