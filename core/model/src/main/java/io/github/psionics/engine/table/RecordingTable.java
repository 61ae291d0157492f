package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.built.ImmutableChoiceMade;
import io.github.psionics.engine.built.ImmutableForDice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Request;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Refusal;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Line;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table that explains. It follows a tape, then asks a source and the players, and pauses when they have nothing. */
final class RecordingTable<S extends Sheet<S>> extends SampledTable<S> {
    private final SceneState<S> start;
    private final Journal notes;
    private final Iterator<Tape.Entry> recorded;
    private final DiceSource source;
    private final ChoiceAnswers<S> answers;
    // Set when a seeded roll is being explained. Its dice need no request and no check.
    private @Nullable SeededDice generator;

    /** Unwinds the rule when it needs something that no one has given yet. */
    static final class Pause extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Request request;

        Pause(Request request) {
            super(null, null, false, false);
            this.request = request;
        }
    }

    RecordingTable(SceneState<S> start, Action<S> action, Tape tape, DiceSource source, ChoiceAnswers<S> players) {
        super(start, action, players);
        this.start = start;
        this.notes = new Journal();
        this.journal = notes;
        this.recorded = tape.entries().iterator();
        this.source = source;
        this.answers = players;
    }

    /** Runs a seeded roll again for its account alone. */
    static <S extends Sheet<S>> Account explain(
            SceneState<S> start, Action<S> action, SeededDice generator, ChoiceAnswers<S> players) {
        RecordingTable<S> table = new RecordingTable<>(start, action, Tape.EMPTY, DiceSource.pausing(), players);
        table.generator = generator;
        return table.runToTheEnd();
    }

    private Account runToTheEnd() {
        run();
        if (recorded.hasNext()) {
            throw mismatch(recorded.next(), "nothing more");
        }
        return verdict() instanceof Refusal refusal ? notes.refused(refusal) : notes.account();
    }

    ResolvedAction<S> resolve() {
        Account account = runToTheEnd();
        return new Explained<>(this, account);
    }

    /** Static, so that a kept result does not keep the table and a working copy of every creature. */
    private static final class Explained<S extends Sheet<S>> extends ResolvedAction<S> {
        private final Account account;

        Explained(RecordingTable<S> table, Account account) {
            super(table, table.start, table.scene(), table.settledVerdict());
            this.account = account;
        }

        @Override
        Account account() {
            return account;
        }
    }

    /** Returns the account so far. */
    Account account() {
        return notes.account();
    }

    @Override
    int natural(String who, Dice dice, @Nullable Formula formula, Clause purpose) {
        Tape.Rolled roll = generator == null
                ? thrown(who, dice, purpose)
                : new Tape.Rolled(who, dice, purpose.key(), dice.rollFaces(generator), DiceSource.Method.GENERATED);
        if (!roll.faces().isEmpty()) {
            notes.record(roll);
        }
        if (roll.faces().size() < dice.count()) {
            throw new Pause(ImmutableForDice.of(who, dice, purpose, roll.faces()));
        }
        int natural = dice.natural(roll.faces());
        notes.rolled(roll, natural, formula, purpose);
        return natural;
    }

    private Tape.Rolled thrown(String who, Dice dice, Clause purpose) {
        Request.ForDice request = ImmutableForDice.of(who, dice, purpose, List.of());
        DiceSource.Thrown thrown =
                dice.count() > 0 && recorded.hasNext() ? matching(recorded.next(), request) : DiceSource.Thrown.NOTHING;
        if (thrown.faces().isEmpty() && dice.count() > 0) {
            thrown = source.roll(request);
        } else if (thrown.faces().size() < dice.count()) {
            List<Integer> faces = new ArrayList<>(thrown.faces());
            faces.addAll(
                    source.roll(ImmutableForDice.of(who, dice, purpose, faces)).faces());
            thrown = new DiceSource.Thrown(faces, thrown.method());
        }
        request.requireOnDice(thrown.faces());
        return new Tape.Rolled(who, dice, purpose.key(), thrown.faces(), thrown.method());
    }

    private DiceSource.Thrown matching(Tape.Entry entry, Request.ForDice request) {
        if (entry instanceof Tape.Rolled roll
                && roll.isFor(request)
                && (roll.faces().size() >= roll.dice().count() || !recorded.hasNext())) {
            return new DiceSource.Thrown(roll.faces(), roll.method());
        }
        throw mismatch(
                entry,
                request.who() + "'s " + request.dice() + " for "
                        + request.purpose().key());
    }

    @Override
    int choose(CreatureState<S> creature, Choice choice, List<?> options, int fallback, Object[] arguments) {
        Request.ForChoice question = question(creature, choice, options, fallback, arguments);
        int index = recorded.hasNext()
                ? matching(recorded.next(), question)
                : answers.answer(() -> sceneFor(creature), question).getOrElseThrow(() -> new Pause(question));
        String answer = question.options().get(index);
        notes.record(new Tape.Answered(creature.name(), choice.id(), answer));
        notes.add(ImmutableChoiceMade.of(
                Line.Topic.CHOICE, creature.name(), choice.prompt(), choice, question.prompt(), answer));
        return index;
    }

    private static int matching(Tape.Entry entry, Request.ForChoice question) {
        if (entry instanceof Tape.Answered answered
                && answered.who().equals(question.who())
                && answered.choice().equals(question.choice())) {
            return ChoiceAnswers.indexOf(answered.answer(), question);
        }
        throw mismatch(entry, describe(new Tape.Answered(question.who(), question.choice(), "")));
    }

    private static BadInputException mismatch(Tape.Entry entry, String wanted) {
        return new BadInputException("the paused action does not fit these rules and sheets: it records "
                + describe(entry) + " where they ask for " + wanted);
    }

    private static String describe(Tape.Entry entry) {
        return entry instanceof Tape.Rolled roll
                ? roll.who() + "'s " + roll.dice() + " for " + roll.purpose()
                : entry.who() + "'s choice of " + ((Tape.Answered) entry).choice();
    }
}
