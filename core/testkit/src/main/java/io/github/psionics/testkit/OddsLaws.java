package io.github.psionics.testkit;

import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** What must hold of a move's exact odds. */
final class OddsLaws {
    private static final Budget SMALL = Budget.of(100_000);
    private static final int MOST_REPLAYS = 300;

    private OddsLaws() {}

    static <S extends Sheet<S>> void matchPlay(Move<S> move) {
        Result<S> rolled = move.roll();
        Measure<S, List<Object>> everything = ending -> List.of(
                ending.outcome(),
                rolled.action().type().results().stream().map(ending::get).toList(),
                rolled.scene().names().stream().<S>map(ending::sheet).toList());
        // Other dice may lead past the budget, or to a parameter that this roll did not need.
        Improviser.wellFormed(() -> move.scene()
                        .odds(move.action())
                        .withPolicy(move.policy())
                        .withBudget(SMALL)
                        .of(everything))
                .forEach(odds -> compare(move, everything, odds));
    }

    private static <S extends Sheet<S>, T> void compare(Move<S> move, Measure<S, T> everything, Distribution<T> odds) {
        move.require(odds.unresolved().isZero(), "the odds do not add up to 1");
        move.require(
                odds.values().contains(everything.read(move.roll())), "the odds give no chance to what was rolled");
        for (Map<T, BigFraction> replayed : overEveryFace(move, everything)) {
            move.require(odds.chances().equals(replayed), "the odds differ from a replay of every face");
        }
    }

    private record Branch(List<Integer> faces, BigFraction chance) {}

    /** Returns nothing if there are too many ways for the dice to fall. */
    private static <S extends Sheet<S>, T> Option<Map<T, BigFraction>> overEveryFace(
            Move<S> move, Measure<S, T> measure) {
        Map<T, BigFraction> chances = new HashMap<>();
        List<Branch> branches = new ArrayList<>(List.of(new Branch(List.of(), BigFraction.ONE)));
        for (int next = 0; next < branches.size(); next++) {
            Branch branch = branches.get(next);
            Progress<S> progress =
                    move.scene().play(Plan.of(move.action()), ScriptedDice.faces(branch.faces), move.policy());
            if (progress instanceof Progress.Awaiting<S> awaiting) {
                int sides = ((Request.ForDice) awaiting.request()).dice().sides();
                if (branches.size() + sides > MOST_REPLAYS) {
                    return Option.none();
                }
                for (int face = 1; face <= sides; face++) {
                    branches.add(new Branch(
                            Stream.concat(branch.faces.stream(), Stream.of(face))
                                    .toList(),
                            branch.chance.divide(sides)));
                }
            } else {
                chances.merge(measure.read(progress.results().get(0)), branch.chance, BigFraction::add);
            }
        }
        return Option.some(chances);
    }
}
