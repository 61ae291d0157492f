package io.github.psionics.testkit;

import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.NumberField;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Fact.ChoiceMade;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Line;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Two games that differ only in what is hidden from a player, and come out the same in public, give the same view. */
final class ViewLaws {
    private static final int MOST_CHANGED_DICE = 4;
    private static final int MOST_PAUSES = 8;
    private static final List<Integer> NUDGES = List.of(1, -2);

    private ViewLaws() {}

    static <S extends Sheet<S>> void viewsKeepSecrets(Move<S> move) {
        Result<S> original = move.roll();
        for (String owner : new TreeSet<>(ActionData.creatures(move.action(), move.rules()))) {
            if (!move.scene().has(owner)) {
                continue;
            }
            List<Result<S>> twins = withOtherNumbers(move, owner);
            twins.addAll(withOtherDice(move, original, owner));
            // To be down is no secret, but a rule may hide it from one who is far away.
            List<Result<S>> felled = new ArrayList<>();
            move.withDown(owner)
                    .forEach(down -> RandomPlay.wellFormed(down::roll).forEach(felled::add));
            for (String viewer : move.scene().names()) {
                if (!viewer.equals(owner) && original.scene().has(viewer)) {
                    requireSameViews(move, original, twins, viewer);
                    requireSamePauses(move, original, twins, viewer);
                    requireSamePauses(move, original, felled, viewer);
                }
            }
        }
    }

    private static <S extends Sheet<S>> void requireSameViews(
            Move<S> move, Result<S> original, List<Result<S>> twins, String viewer) {
        PlayerView view = original.viewFor(viewer);
        List<Object> seen = publicCourse(original, viewer, view);
        for (Result<S> twin : twins) {
            PlayerView other = twin.viewFor(viewer);
            move.require(
                    view.equals(other) || !twin.scene().has(viewer) || !seen.equals(publicCourse(twin, viewer, other)),
                    () -> "the view of " + viewer + " gives away another creature's numbers or dice"
                            + both(view, other, twin));
        }
    }

    private static <S extends Sheet<S>> void requireSamePauses(
            Move<S> move, Result<S> original, List<Result<S>> twins, String viewer) {
        PlayerView view = original.viewFor(viewer);
        List<PlayerView> seen = whileWaiting(move, original, viewer);
        for (Result<S> twin : twins) {
            List<PlayerView> other = view.equals(twin.viewFor(viewer)) ? whileWaiting(move, twin, viewer) : seen;
            move.require(
                    seen.equals(other) || !rollers(seen).equals(rollers(other)),
                    () -> "the pauses tell " + viewer + " what the result hides" + both(seen, other, twin));
        }
    }

    /** Players know when they are asked to roll, and see who rolls for an action that is not secret. */
    private static List<String> rollers(List<PlayerView> pauses) {
        return pauses.stream().flatMap(view -> view.awaited().toJavaStream()).toList();
    }

    /** Returns what a player is shown at the first few pauses, when the same dice are all rolled by hand. */
    private static <S extends Sheet<S>> List<PlayerView> whileWaiting(Move<S> move, Result<S> result, String viewer) {
        List<PlayerView> views = new ArrayList<>();
        Iterator<Integer> faces = result.faces().iterator();
        Progress<S> progress = result.before().play(Plan.of(move.action()), DiceSource.pausing(), move.policy());
        for (int pause = 0; pause < MOST_PAUSES && progress instanceof Progress.Awaiting<S> awaiting; pause++) {
            views.add(awaiting.viewFor(viewer));
            int count = ((Request.ForDice) awaiting.request()).missing().count();
            progress =
                    awaiting.answer(IntStream.generate(faces::next).limit(count).toArray());
        }
        views.removeIf(PlayerView::isEmpty);
        return views;
    }

    private static String both(Object one, Object other, Result<?> twin) {
        return "\n  one game: " + one.toString().replace("\n", " | ") + "\n  its twin: "
                + other.toString().replace("\n", " | ") + "\n  the twin's scene: " + twin.before() + ", dice "
                + twin.faces();
    }

    /** Returns what anyone can see, what befell the viewer or was put to them as a question, and what the system has marked as theirs to know. */
    private static <S extends Sheet<S>> List<Object> publicCourse(Result<S> result, String viewer, PlayerView view) {
        List<String> outward = result.explain().lines().stream()
                .flatMap(line -> line.fact().rule().outwardForm().toJavaStream())
                .map(clause -> clause.key())
                .toList();
        // One who rolls learns how its roll fared, and a rule may say that in a note.
        boolean rolled = result.tape().entries().stream()
                .anyMatch(entry -> entry instanceof Tape.Rolled && entry.who().equals(viewer));
        return List.of(
                result.outcome(),
                result.values(),
                result.refusal().map(refusal -> refusal.code()),
                result.scene().names(),
                result.sheet(viewer),
                view.explanation().facts(ChoiceMade.class).stream()
                        .filter(choice -> choice.who().equals(viewer))
                        .toList(),
                result.tape().entries().stream()
                        .filter(entry -> entry.who().equals(viewer))
                        .toList(),
                result.explain().lines().stream()
                        .filter(line -> line.topic() == Line.Topic.VERDICT
                                || line.topic() == Line.Topic.CHOICE
                                || (rolled && line.who().equals(viewer)))
                        .map(line -> line.message().key())
                        .toList(),
                view.explanation().lines().stream()
                        .filter(line -> isMarkedAsShared(line)
                                || outward.contains(line.message().key()))
                        .toList());
    }

    private static boolean isMarkedAsShared(Line line) {
        return line.fact().rule().audience().compareTo(Clause.Audience.OWNER) > 0;
    }

    /** Returns the move with one number on a sheet a little higher or lower, for each number in turn. */
    private static <S extends Sheet<S>> List<Result<S>> withOtherNumbers(Move<S> move, String owner) {
        List<Result<S>> twins = new ArrayList<>();
        S sheet = move.scene().sheet(owner);
        int nudge = NUDGES.get(Math.floorMod(move.seed() >> 2, NUDGES.size()));
        for (NumberField<S> number : RandomPlay.numbers(move.rules())) {
            if (!number.isReadOnly()) {
                int changed = number.get(sheet) + nudge;
                RandomPlay.wellFormed(() ->
                                move.then(move.scene().with(owner, number.set(sheet, changed)), move.action()))
                        .forEach(twins::add);
            }
        }
        return twins;
    }

    /** Returns the move with one die of a creature's showing its next face, for each of its first few dice. */
    private static <S extends Sheet<S>> List<Result<S>> withOtherDice(Move<S> move, Result<S> original, String owner) {
        List<Result<S>> twins = new ArrayList<>();
        int place = 0;
        for (Tape.Entry entry : original.tape().entries()) {
            if (entry instanceof Tape.Rolled roll) {
                if (roll.who().equals(owner) && !roll.faces().isEmpty() && twins.size() < MOST_CHANGED_DICE) {
                    List<Integer> faces = new ArrayList<>(original.faces());
                    faces.set(place, 1 + faces.get(place) % roll.dice().sidesOf(0));
                    RandomPlay.wellFormed(
                                    () -> move.scene().play(Plan.of(move.action()), generated(faces), move.policy()))
                            .forEach(progress -> twins.addAll(progress.results()));
                }
                place += roll.faces().size();
            }
        }
        return twins;
    }

    /** An explanation says which dice were rolled by hand, and the twins must not differ in that. */
    private static DiceSource generated(List<Integer> faces) {
        ScriptedDice script = ScriptedDice.faces(faces);
        return request -> new DiceSource.Thrown(script.roll(request).faces(), DiceSource.Method.GENERATED);
    }
}
