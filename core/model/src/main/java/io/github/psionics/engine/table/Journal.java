package io.github.psionics.engine.table;

import io.github.psionics.Limits;
import io.github.psionics.check.Formula;
import io.github.psionics.engine.built.ImmutableNote;
import io.github.psionics.engine.built.ImmutableRollMade;
import io.github.psionics.engine.built.ImmutableRulingRead;
import io.github.psionics.play.Fact;
import io.github.psionics.play.Fact.RulingRead;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the facts of one run as they happen. It builds no words. */
public final class Journal {
    private final List<Fact> facts = new ArrayList<>(16);
    private final List<Tape.Entry> tape = new ArrayList<>(4);
    private final List<Ruling<?>> consulted = new ArrayList<>(4);
    private int lastTotal;

    /** Nothing may be added afterwards: the account shares the tape, which is seldom asked for. */
    Account account() {
        return new Account(new Explanation(facts), tape);
    }

    Account refused(Refusal refusal) {
        forgetSince(0);
        add(ImmutableNote.of(Line.Topic.REFUSAL, refusal.who(), refusal.clause(), refusal.message()));
        return account();
    }

    /** Returns how far the account has got, for {@link #forgetSince}. */
    int mark() {
        return facts.size();
    }

    /** A refusal undoes all that a rule did, so only the rulings that led to it are kept. */
    void forgetSince(int mark) {
        facts.subList(mark, facts.size()).removeIf(fact -> !(fact instanceof RulingRead));
    }

    void add(Fact fact) {
        facts.add(fact);
    }

    void record(Tape.Entry entry) {
        // Keeps a run of rolls without end, such as years of upkeep, from filling the heap.
        Limits.require(tape.size() + 1L, Limits.ROLLS, "rolls in one explained action");
        tape.add(entry);
    }

    void rolled(Tape.Rolled roll, int natural, @Nullable Formula formula, Clause purpose) {
        Formula whole = formula == null ? Formula.of(roll.dice()) : formula;
        lastTotal = natural + whole.bonus();
        if (roll.dice().count() > 0 || whole.bonus() != 0) {
            add(ImmutableRollMade.of(
                    formula == null ? Line.Topic.ROLL : Line.Topic.CHECK, roll.who(), purpose, roll, whole, lastTotal));
        }
    }

    /** Returns what the latest roll came to. */
    int lastTotal() {
        return lastTotal;
    }

    <E> void consulted(Ruling<E> ruling, E value) {
        if (!consulted.contains(ruling)) {
            consulted.add(ruling);
            add(ImmutableRulingRead.of(Line.Topic.RULING, "", ruling.meaning(value), ruling, value));
        }
    }
}
