package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.Turns;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.odds.Ending;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * The rule of one step of a fight. It goes through rounds and turns until something happens: an action is taken, the
 * start or end of a turn or a round changes a sheet, or the fight is over.
 */
public final class FightRule<S extends Sheet<S>> implements Rule<S> {
    static final Citation CITED = Source.LIBRARY.heading("Fights");
    private static final Clause PLACE = CITED.host("fight.place", "a place in the order");
    private static final Clause OVER = CITED.host("fight.over", "The fight is over.");

    /** A fight with no bound is undecided once this many rounds have left everyone's health, all told, no lower. */
    private static final int ROUNDS_TO_GET_ANYWHERE = 1_000;

    private final Fight<S> fight;

    /** An action that is taken now, out of its tactics, to see what comes of it. */
    private final @Nullable Action<S> tried;

    // A lineup never changes, so threads that race here only do the work twice.
    private @Nullable Lineup<S> lineup;

    private FightRule(Fight<S> fight, @Nullable Action<S> tried, @Nullable Lineup<S> lineup) {
        this.fight = fight;
        this.tried = tried;
        this.lineup = lineup;
    }

    public static <S extends Sheet<S>> Action<S> stepOf(Fight<S> fight) {
        return new FightRule<>(fight, null, null).step();
    }

    /** Returns the step in which an action's actor has its turn now, and takes that action. */
    Action<S> trying(Action<S> action) {
        return new FightRule<>(fight, action, lineup).step();
    }

    private Action<S> step() {
        return Action.of(ActionType.<S>builder("fight", CITED, "The fight goes on to the next thing that happens.")
                .needsActor(false)
                .whileDown(true)
                .timing(Timing.NONE)
                .rule(this)
                .build());
    }

    public static <S extends Sheet<S>> Option<FightRule<S>> in(Plan<S> plan) {
        return plan.steps().size() == 1
                        && plan.steps().get(0) instanceof Action<S> step
                        && step.type().rule() instanceof FightRule<S> rule
                ? Option.some(rule)
                : Option.none();
    }

    public static boolean isOver(Ending<?> ending) {
        FightCursor<?> cursor = ending instanceof FightTable<?> table ? table.cursor() : null;
        return cursor != null ? cursor.isOver() : ending.fight().exists(FightProgress::isOver);
    }

    public static <S extends Sheet<S>> void check(Fight<S> fight, Scene<S> scene) {
        in(fight.plan()).get().lineupIn((SceneState<S>) scene);
    }

    public Fight<S> fight() {
        return fight;
    }

    @SuppressWarnings("ReferenceEquality") // Scenes share a roster for as long as it holds.
    Lineup<S> lineupIn(SceneState<S> scene) {
        Lineup<S> known = lineup;
        if (known == null || known.roster != scene.roster() || known.rules != scene.rulebook()) {
            try {
                known = new Lineup<>(fight, scene);
            } catch (BadInputException error) {
                throw error.at("fight");
            }
            lineup = known;
        }
        return known;
    }

    @Override
    public Verdict resolve(Table<S> plain, Action<S> step) {
        FightTable<S> table = (FightTable<S>) plain;
        FightCursor<S> cursor = table.cursor();
        if (cursor == null) {
            cursor = new FightCursor<>(lineupIn(table.base()), table);
            Option<FightProgress> progress = table.base().fight();
            table.setCursor(cursor);
            if (progress.isEmpty()) {
                begin(table, cursor);
                return Outcome.SUCCESS;
            }
            cursor.restore(progress.get());
            if (cursor.winner == null && cursor.settle()) {
                // The host's own steps have decided it.
                return Outcome.SUCCESS;
            }
        }
        if (cursor.winner != null) {
            return new Refusal("", OVER, OVER.with());
        }
        return tried == null ? playOn(table, cursor) : tryNow(table, cursor, tried);
    }

    private static <S extends Sheet<S>> void begin(FightTable<S> table, FightCursor<S> cursor) {
        table.countAs(HostSteps.startCombat());
        if (cursor.lineup.shuffled) {
            // Each creature in turn takes any place among those before it, which makes every order equally likely.
            int[] order = cursor.order.clone();
            for (int count = 1; count < order.length; count++) {
                int creature = order[count];
                int place = table.at(creature).roll(Dice.die(count + 1), PLACE) - 1;
                System.arraycopy(order, place, order, place + 1, count - place);
                order[place] = creature;
            }
            cursor.order = order;
        }
        Turns.closeOpenTurn(table);
        if (!table.inCombat()) {
            Turns.startCombat(table);
        }
        cursor.absorb(table.changes());
        cursor.eventful = false;
        cursor.healthMark = cursor.healthOfTheLiving();
        cursor.settle();
    }

    public static <S extends Sheet<S>> Verdict playOn(FightTable<S> table, FightCursor<S> cursor) {
        while (true) {
            int open = table.turn();
            if (open != SceneState.NO_TURN) {
                boolean acts = cursor.entry < FightCursor.TURN_USED
                        && cursor.turns > 0
                        && cursor.order[cursor.turns - 1] == open
                        && cursor.isUp(open);
                Verdict verdict = acts ? TurnTaker.act(table, cursor, open) : null;
                if (verdict != null) {
                    return verdict;
                }
                cursor.entry = 0;
                Turns.end(table, open);
                boolean heldBack = cursor.heldBack;
                cursor.heldBack = false;
                cursor.eventful |= heldBack;
                if (isNews(table, cursor) || heldBack) {
                    return countedAs(Host.endTurn(table.at(open).name()), table);
                }
            } else if (cursor.turns < cursor.order.length) {
                int next = startTurn(table, cursor, cursor.turns);
                if (isNews(table, cursor)) {
                    return countedAs(Host.startTurn(table.at(next).name()), table);
                }
            } else if (endRound(table, cursor)) {
                return countedAs(Host.endRound(), table);
            }
        }
    }

    private static <S extends Sheet<S>> boolean isNews(FightTable<S> table, FightCursor<S> cursor) {
        if (table.changes() == null || !cursor.absorb(table.changes())) {
            return false;
        }
        cursor.settle();
        return true;
    }

    private static <S extends Sheet<S>> Verdict countedAs(Action<S> hostStep, FightTable<S> table) {
        table.countAs(hostStep);
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> int startTurn(FightTable<S> table, FightCursor<S> cursor, int index) {
        if (cursor.turns == 0 && cursor.round != FightCursor.UNCOUNTED) {
            cursor.round = cursor.lineup.rounds > 0 || table.countsRounds() ? cursor.round + 1 : FightCursor.UNCOUNTED;
        }
        cursor.turns = index + 1;
        cursor.entry = 0;
        Turns.start(table, cursor.order[index]);
        return cursor.order[index];
    }

    /** Tells whether anything came of it. */
    private static <S extends Sheet<S>> boolean endRound(FightTable<S> table, FightCursor<S> cursor) {
        Turns.endRound(table);
        boolean news = isNews(table, cursor);
        int most = cursor.lineup.rounds;
        if (cursor.winner == null && (!cursor.eventful || (most > 0 ? cursor.round >= most : getsNowhere(cursor)))) {
            cursor.winner = FightProgress.UNDECIDED;
        }
        cursor.turns = 0;
        cursor.eventful = false;
        return news || cursor.winner != null;
    }

    private static boolean getsNowhere(FightCursor<?> cursor) {
        if (cursor.round < ROUNDS_TO_GET_ANYWHERE || cursor.round % ROUNDS_TO_GET_ANYWHERE != 0) {
            return false;
        }
        long before = cursor.healthMark;
        cursor.healthMark = cursor.healthOfTheLiving();
        return cursor.healthMark >= before;
    }

    private static <S extends Sheet<S>> Verdict tryNow(FightTable<S> table, FightCursor<S> cursor, Action<S> action) {
        int actor = cursor.lineup.fighter(action.actor());
        int index = 0;
        while (cursor.order[index] != actor) {
            index++;
        }
        if (table.turn() != actor || cursor.turns != index + 1) {
            startTurn(table, cursor, index);
            cursor.absorb(table.changes());
            table.commit();
        }
        if (HostSteps.movesTurnsOrCreatures(action.type())) {
            cursor.entry = FightCursor.TURN_USED;
            cursor.eventful = true;
            return Outcome.SUCCESS;
        }
        return TurnTaker.takeChosen(table, cursor, actor, action);
    }
}
