package io.github.psionics.testkit;

import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.NumberField;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Fact.ChoiceMade;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Refusal;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two games that differ only in what is hidden from a player, and come out the same in public, give the same view. */
record ViewLaws<S extends Sheet<S>>(Move<S> move, Result<S> original, String viewer) {
    private static final int MOST_CHANGED_DICE = 4;
    private static final int MOST_PAUSES = 8;
    private static final List<Integer> NUDGES = List.of(1, -2);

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
                    new ViewLaws<>(move, original, viewer).compare(twins, felled);
                }
            }
        }
    }

    private void compare(List<Result<S>> twins, List<Result<S>> felled) {
        PlayerView view = original.viewFor(viewer);
        List<Object> course = publicCourse(original, view);
        List<PlayerView> pauses = whileWaiting(original);
        for (Result<S> twin : Stream.concat(twins.stream(), felled.stream()).toList()) {
            PlayerView other = twin.viewFor(viewer);
            if (view.equals(other)) {
                List<PlayerView> theirs = whileWaiting(twin);
                if (!pauses.equals(theirs) && rollers(pauses).equals(rollers(theirs))) {
                    fail("the pauses tell " + viewer + " what the result hides", pauses, theirs, twin);
                }
            } else if (!felled.contains(twin) && twin.scene().has(viewer) && course.equals(publicCourse(twin, other))) {
                fail("the view of " + viewer + " gives away another creature's numbers or dice", view, other, twin);
            }
        }
    }

    /** Players know when they are asked to roll, and see who rolls for an action that is not secret. */
    private static List<String> rollers(List<PlayerView> pauses) {
        return pauses.stream().flatMap(view -> view.awaited().toJavaStream()).toList();
    }

    /** Returns what a player is shown at the first few pauses, when the same dice are all rolled by hand. */
    private List<PlayerView> whileWaiting(Result<S> result) {
        List<PlayerView> views = new ArrayList<>();
        Iterator<Integer> faces = result.faces().iterator();
        Progress<S> progress = result.before().play(Plan.of(move.action()), DiceSource.pausing(), move.policy());
        for (int pause = 0; pause < MOST_PAUSES && progress instanceof Progress.Awaiting<S> awaiting; pause++) {
            views.add(awaiting.viewFor(viewer));
            Dice dice = ((Request.ForDice) awaiting.request()).missing();
            IntStream thrown = IntStream.generate(faces::next).limit(dice.count());
            progress = awaiting.answer(thrown.toArray());
        }
        views.removeIf(PlayerView::isEmpty);
        return views;
    }

    private void fail(String fault, Object one, Object other, Result<S> twin) {
        move.require(
                false,
                fault + "\n  one game: " + one + "\n  its twin: " + other + "\n  the twin's scene: " + twin.before()
                        + ", dice " + twin.faces());
    }

    /** Returns what anyone can see, what befell the viewer or was put to them as a question, and what the system has marked as theirs to know. */
    private List<Object> publicCourse(Result<S> result, PlayerView view) {
        List<Tape.Entry> own = where(result.tape().entries(), entry -> viewer.equals(entry.who()));
        // One who rolls learns how its roll fared, and a rule may say that in a note.
        boolean rolled = own.stream().anyMatch(Tape.Rolled.class::isInstance);
        Set<String> outward = new HashSet<>();
        List<String> verdicts = new ArrayList<>();
        for (Line line : result.explain().lines()) {
            line.fact().rule().outwardForm().forEach(clause -> outward.add(clause.key()));
            if (line.topic() == Line.Topic.VERDICT
                    || line.topic() == Line.Topic.CHOICE
                    || (rolled && line.who().equals(viewer))) {
                verdicts.add(line.message().key());
            }
        }
        Explanation seen = view.explanation();
        return List.of(
                result.outcome(),
                result.values(),
                result.refusal().map(Refusal::code),
                result.scene().names(),
                theDown(result.before()),
                theDown(result.scene()),
                result.sheet(viewer),
                own,
                verdicts,
                where(seen.facts(ChoiceMade.class), choice -> viewer.equals(choice.who())),
                where(
                        seen.lines(),
                        line -> isMarkedAsShared(line)
                                || outward.contains(line.message().key())));
    }

    private List<String> theDown(Scene<S> scene) {
        return where(scene.names(), name -> move.rules().hostRules().isDown(scene.sheet(name)));
    }

    private static <T> List<T> where(List<T> items, Predicate<T> test) {
        return items.stream().filter(test).toList();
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
                // Many numbers stand at the least that they can be.
                int changed = number.get(sheet) + (number.get(sheet) + nudge < number.min() ? 1 : nudge);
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
