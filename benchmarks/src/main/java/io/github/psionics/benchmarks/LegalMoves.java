package io.github.psionics.benchmarks;

import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.testkit.Generators;
import io.github.psionics.testkit.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Finds allowed uses of each action by seeded random play, so that no benchmark picks its own inputs. */
final class LegalMoves {
    private static final int GAMES = 600;
    private static final int MOVES_PER_ACTION = 8;
    private static final int MOST_DICE = 12;
    private static final Map<String, Map<String, List<Move<?>>>> FOUND = new HashMap<>();

    private LegalMoves() {}

    /** Returns some uses of each action of a system that have one target at most and a handful of dice. */
    static synchronized Map<String, List<Move<?>>> of(String system) {
        return FOUND.computeIfAbsent(system, id -> find(Systems.discover().get(id)));
    }

    private static <S extends Sheet<S>> Map<String, List<Move<?>>> find(Rulebook<S> rules) {
        Map<String, List<Move<?>>> byAction = new TreeMap<>();
        var games = Generators.of(rules).games().generator(GAMES);
        Random random = new Random(1);
        for (int game = 0; game < GAMES; game++) {
            for (Move<S> move : games.next(random).value()) {
                List<Move<?>> moves =
                        byAction.computeIfAbsent(move.action().type().id(), id -> new ArrayList<>());
                if (moves.size() < MOVES_PER_ACTION && isUsual(move)) {
                    moves.add(move);
                }
            }
        }
        byAction.values().removeIf(List::isEmpty);
        return byAction;
    }

    private static <S extends Sheet<S>> boolean isUsual(Move<S> move) {
        try {
            for (int seed = 0; seed < MOVES_PER_ACTION; seed++) {
                Result<S> result = move.scene().roll(move.action(), SeededDice.of(seed));
                if (result.refusal().isDefined() || result.faces().size() > MOST_DICE) {
                    return false;
                }
            }
            return move.action().targets().size() < 2;
        } catch (BadInputException pastALimit) {
            return false;
        }
    }
}
