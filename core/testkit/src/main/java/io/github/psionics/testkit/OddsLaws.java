package io.github.psionics.testkit;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Odds;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** Checks the exact odds of moves against play, and counts the moves that it has to skip. */
final class OddsLaws<S extends Sheet<S>> {
    private static final Budget SMALL = Budget.of(100_000);
    private static final int MOST_REPLAYS = 300;
    // An action gets this many until one of its moves with dice has been compared, or it has had a few tries.
    private static final int MOST_REPLAYS_AT_FIRST = 5_000;
    private static final int LONG_TRIES = 2;

    private final Map<String, Integer> skipped = new TreeMap<>();
    private final Map<String, Integer> skipsByAction = new HashMap<>();
    private final Set<String> comparedActions = new HashSet<>();
    private int compared;

    private record Branch(List<Integer> faces, BigFraction chance) {
        Branch then(List<Integer> more, BigFraction theirChance) {
            return new Branch(Stream.concat(faces.stream(), more.stream()).toList(), chance.multiply(theirChance));
        }
    }

    boolean comparedAny() {
        return compared > 0;
    }

    /** Returns the actions of which no move that rolls dice was compared, though some were skipped. */
    Set<String> neverCompared() {
        Set<String> never = new TreeSet<>(skipsByAction.keySet());
        never.removeAll(comparedActions);
        return never;
    }

    @Override
    public String toString() {
        return "the odds of " + compared + " moves equal a replay of every roll; skipped: " + skipped
                + "; actions never compared: " + neverCompared();
    }

    void matchPlay(Move<S> move) {
        Result<S> rolled = move.roll();
        String action = rolled.action().type().id();
        Measure<S, List<Object>> everything = ending -> List.of(
                ending.outcome(),
                rolled.action().type().results().stream().map(ending::get).toList(),
                rolled.scene().names().stream().<S>map(ending::sheet).toList());
        Distribution<List<Object>> odds;
        try {
            Odds<S> question = move.scene().odds(move.action()).withPolicy(move.policy());
            odds = question.withBudget(SMALL).of(everything);
        } catch (BadInputException error) {
            // An error that names a parameter is one that only other dice need.
            move.require(
                    error instanceof LimitException || !error.path().isEmpty(),
                    () -> "it can be rolled, but its odds threw " + error);
            skip(action, error instanceof LimitException ? "past the budget" : "other dice need another parameter");
            return;
        }
        move.require(odds.unresolved().isZero(), "the odds do not add up to 1");
        move.require(odds.values().contains(everything.read(rolled)), "the odds give no chance to what was rolled");
        boolean tryHard = !comparedActions.contains(action) && skipsByAction.getOrDefault(action, 0) < LONG_TRIES;
        Option<Map<List<Object>, BigFraction>> replayed =
                overEveryRoll(move, everything, tryHard ? MOST_REPLAYS_AT_FIRST : MOST_REPLAYS);
        if (replayed.isEmpty()) {
            skip(action, "too many dice");
            return;
        }
        move.require(odds.chances().equals(replayed.get()), "the odds differ from a replay of every roll");
        compared++;
        if (!rolled.faces().isEmpty()) {
            comparedActions.add(action);
        }
    }

    private void skip(String action, String reason) {
        skipped.merge(reason, 1, Integer::sum);
        skipsByAction.merge(action, 1, Integer::sum);
    }

    /** Returns nothing if there are too many ways for the dice to fall. */
    private <T> Option<Map<T, BigFraction>> overEveryRoll(Move<S> move, Measure<S, T> measure, int mostReplays) {
        Map<T, BigFraction> chances = new HashMap<>();
        List<Branch> branches = new ArrayList<>(List.of(new Branch(List.of(), BigFraction.ONE)));
        for (int next = 0; next < branches.size(); next++) {
            Branch branch = branches.get(next);
            Progress<S> progress =
                    move.scene().play(Plan.of(move.action()), ScriptedDice.faces(branch.faces), move.policy());
            if (progress instanceof Progress.Awaiting<S> awaiting) {
                Request.ForDice request = (Request.ForDice) awaiting.request();
                if (branches.size()
                                + (long) request.missing().count()
                                        * request.missing().sides()
                        > mostReplays) {
                    return Option.none();
                }
                branches.addAll(waysToFall(request, branch));
            } else {
                chances.merge(measure.read(progress.results().get(0)), branch.chance, BigFraction::add);
            }
        }
        return Option.some(chances);
    }

    /** Gives one throw for each total where only the total matters, and otherwise each face of the next die. */
    private static List<Branch> waysToFall(Request.ForDice request, Branch start) {
        Dice dice = request.missing();
        int thrownTogether = request.dice().isPlainSum() ? dice.count() : 1;
        Map<Integer, Branch> byTotal = Map.of(0, start);
        for (int die = 0; die < thrownTogether; die++) {
            int sides = dice.sidesOf(die);
            Map<Integer, Branch> withDie = new HashMap<>();
            byTotal.forEach((total, branch) -> {
                for (int face = 1; face <= sides; face++) {
                    withDie.merge(
                            total + face,
                            branch.then(List.of(face), BigFraction.of(1, sides)),
                            (one, other) -> new Branch(one.faces, one.chance.add(other.chance)));
                }
            });
            byTotal = withDie;
        }
        return List.copyOf(byTotal.values());
    }
}
