package io.github.psionics.dispute;

import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.dice.Dice;
import io.github.psionics.plain.Names;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.play.Tape;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/**
 * The recorded dice, played again under other rulings. A roll gets the faces that the same creature rolled in the same step,
 * on the same size of die and for the same purpose, so that a ruling that calls for fewer dice does not shift the later rolls.
 */
final class ReplayUnderRulings<S extends Sheet<S>> {
    private final RecordedPlay recorded;
    private final Deque<Integer> spareNumbers;
    private final Deque<String> spareAnswers;
    private final List<Tape.Entry> unclaimed = new ArrayList<>();
    private int stepsBegun;

    private ReplayUnderRulings(RecordedPlay recorded) {
        this.recorded = recorded;
        this.spareNumbers = new ArrayDeque<>(recorded.spareNumbers());
        this.spareAnswers = new ArrayDeque<>(recorded.spareAnswers());
    }

    static <S extends Sheet<S>> Progress<S> play(Scene<S> scene, Plan<S> plan, RecordedPlay recorded) {
        ReplayUnderRulings<S> replay = new ReplayUnderRulings<>(recorded);

        Progress<S> progress = scene.play(
                plan.mapSteps(replay::watched), replay::roll, (now, question) -> Option.some(replay.answer(question)));
        return progress instanceof Progress.Awaiting<S> awaiting ? detached(awaiting, plan) : progress;
    }

    /** Returns the same pause in terms of the plain plan, so that it can be saved or answered. */
    static <S extends Sheet<S>> Progress<S> detached(Progress.Awaiting<S> awaiting, Plan<S> plan) {
        return awaiting.continuing(plan, DiceSource.pausing(), Policy.defaults());
    }

    private Step<S> watched(Step<S> step) {
        return scene -> {
            unclaimed.clear();
            if (stepsBegun < recorded.steps().size()) {
                unclaimed.addAll(recorded.steps().get(stepsBegun).entries());
            }
            stepsBegun++;
            return step.actionIn(scene);
        };
    }

    private DiceSource.Thrown roll(Request.ForDice request) {
        List<Integer> fell = claim(
                        Tape.Rolled.class,
                        roll -> roll.who().equals(request.who())
                                && roll.dice().sides() == request.dice().sides()
                                && roll.purpose().equals(request.purpose().key()))
                .map(Tape.Rolled::faces)
                .getOrElse(List.of());
        return recorded.totals() ? fromTotal(fell, request) : fromFaces(fell, request.dice());
    }

    private DiceSource.Thrown fromFaces(List<Integer> fell, Dice dice) {
        List<Integer> faces = new ArrayList<>();
        for (int die = 0; die < dice.count(); die++) {
            if (die < fell.size() && fell.get(die) <= dice.sidesOf(die)) {
                faces.add(fell.get(die));
            } else if (spareIsWithin(dice.faceShowing(die, 0) > 0 ? 0 : 1, dice.sidesOf(die))) {
                faces.add(dice.faceShowing(die, spareNumbers.remove()));
            } else {
                break;
            }
        }
        return new DiceSource.Thrown(faces, DiceSource.Method.BY_HAND);
    }

    /** A total says nothing of single faces, so it serves only a plain sum of just as many dice. */
    private DiceSource.Thrown fromTotal(List<Integer> fell, Request.ForDice request) {
        Dice dice = request.dice();
        if (dice.isPlainSum() && fell.size() == dice.count()) {
            return new DiceSource.Thrown(fell, DiceSource.Method.TOTAL);
        }
        return dice.isPlainSum() && spareIsWithin(dice.minNatural(), dice.maxNatural())
                ? ScriptedDice.totals(List.of(spareNumbers.remove())).roll(request)
                : DiceSource.Thrown.NOTHING;
    }

    private boolean spareIsWithin(int least, int most) {
        return !spareNumbers.isEmpty() && spareNumbers.element() >= least && spareNumbers.element() <= most;
    }

    private String answer(Request.ForChoice question) {
        boolean spareFits = !spareAnswers.isEmpty()
                && Names.find(spareAnswers.element(), question.options()).isDefined();
        return claim(Tape.Answered.class, answered -> answered.isFor(question))
                .map(Tape.Answered::answer)
                .getOrElse(() -> spareFits ? spareAnswers.remove() : question.fallback());
    }

    private <E extends Tape.Entry> Option<E> claim(Class<E> kind, Predicate<E> wanted) {
        return Option.ofOptional(unclaimed.stream()
                        .filter(kind::isInstance)
                        .map(kind::cast)
                        .filter(wanted)
                        .findFirst())
                .peek(unclaimed::remove);
    }
}
