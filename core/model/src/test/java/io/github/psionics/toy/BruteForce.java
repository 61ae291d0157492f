package io.github.psionics.toy;

import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The oracle for exact odds: it replays a plan with every face of every die, and shares no code with the solver. */
public final class BruteForce {
    /** The purpose of a d3 that is rolled again on a 2. Only the faces that stand are followed. */
    public static final Clause REROLLED = Toy.CITED.text("rerolled", "a die that cannot show 2");

    private record Leaf(Progress.Done<ToySheet> play, long oneIn) {}

    private final Function<List<Integer>, Progress<ToySheet>> replay;
    private final List<Leaf> leaves = new ArrayList<>();

    public BruteForce(Scene<ToySheet> scene, Plan<ToySheet> plan) {
        this(scene, plan, Policy.defaults());
    }

    public BruteForce(Scene<ToySheet> scene, Plan<ToySheet> plan, Policy<ToySheet> policy) {
        // Play rejects listed answers that are left over, which some ways through a plan leave, so a policy gives them.
        replay = faces -> {
            Iterator<String> listed = plan.choices().iterator();
            return scene.play(
                    plan.withChoices(List.of()),
                    ScriptedDice.faces(faces),
                    (now, question) -> listed.hasNext() ? Option.some(listed.next()) : policy.answer(now, question));
        };
        follow(List.of(), 1);
    }

    private void follow(List<Integer> faces, long oneIn) {
        Progress<ToySheet> progress = replay.apply(faces);
        if (progress instanceof Progress.Awaiting<ToySheet> awaiting) {
            Request.ForDice roll = (Request.ForDice) awaiting.request();
            int[] possible = IntStream.rangeClosed(1, roll.dice().sides())
                    .filter(face -> face != 2 || !roll.purpose().equals(REROLLED))
                    .toArray();
            for (int face : possible) {
                follow(Stream.concat(faces.stream(), Stream.of(face)).toList(), oneIn * possible.length);
            }
        } else {
            leaves.add(new Leaf((Progress.Done<ToySheet>) progress, oneIn));
        }
    }

    public <T> Map<T, BigFraction> of(Measure<? super ToySheet, T> measure) {
        Map<T, BigFraction> chances = new HashMap<>();
        leaves.forEach(leaf ->
                chances.merge(measure.read(leaf.play.ending()), BigFraction.of(1, leaf.oneIn), BigFraction::add));
        return chances;
    }

    public BigFraction meanPasses(int stepsInPass) {
        return leaves.stream()
                .map(leaf -> BigFraction.of((leaf.play.results().size() + stepsInPass - 1) / stepsInPass, leaf.oneIn))
                .reduce(BigFraction.ZERO, BigFraction::add);
    }
}
