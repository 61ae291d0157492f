package io.github.psionics.engine.table;

import io.github.psionics.Limits;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Names;
import io.github.psionics.play.Borne;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the account of one run as it happens. */
public final class Journal {
    private final List<Line> lines = new ArrayList<>();
    private final List<Tape.Entry> tape = new ArrayList<>();
    private final List<Ruling<?>> consulted = new ArrayList<>();
    private final List<Cost> costs = new ArrayList<>();
    private final List<Borne> started = new ArrayList<>();
    private final List<Borne> expired = new ArrayList<>();

    Account account() {
        return new Account(
                new Explanation(lines),
                new Tape(tape),
                List.copyOf(consulted),
                List.copyOf(costs),
                List.copyOf(started),
                List.copyOf(expired));
    }

    /** A refusal undoes all that the rule did, so only the rulings that led to it are kept. */
    Account refused(Refusal refusal) {
        lines.removeIf(line -> line.topic() != Line.Topic.RULING);
        costs.clear();
        started.clear();
        expired.clear();
        add(Line.Topic.REFUSAL, refusal.who(), refusal.message(), refusal.clause());
        return account();
    }

    void add(Line.Topic topic, String who, Message message, Clause rule) {
        lines.add(new Line(topic, who, message, rule.origin(), rule.citation()));
    }

    void record(Tape.Entry entry) {
        // Keeps a run of rolls without end, such as years of upkeep, from filling the heap.
        Limits.require(tape.size() + 1L, Limits.ROLLS, "rolls in one explained action");
        tape.add(entry);
    }

    void rolled(Tape.Rolled roll, int natural, @Nullable Formula formula, Clause purpose) {
        Formula whole = formula == null ? Formula.of(roll.dice()) : formula;
        if (roll.dice().count() > 0 || whole.bonus() != 0) {
            Line.Topic topic = formula == null ? Line.Topic.ROLL : Line.Topic.CHECK;
            add(topic, roll.who(), Phrases.roll(roll, natural, whole, purpose), purpose);
        }
    }

    void judged(String who, Check check, boolean passes, Clause purpose) {
        add(Line.Topic.VERDICT, who, Phrases.verdict(who, check, passes, purpose), purpose);
    }

    void reached(String who, Check.Tiered check, int tier, Clause purpose) {
        add(Line.Topic.VERDICT, who, Phrases.tier(who, check, tier, purpose), purpose);
    }

    void contested(String who, String opponent, boolean holds, Clause purpose) {
        add(Line.Topic.VERDICT, who, Phrases.contest(who, opponent, holds), purpose);
    }

    void chose(String who, Clause rule, Message question, String answer) {
        add(Line.Topic.CHOICE, who, Phrases.CHOSE.with(question, Message.word(answer)), rule);
    }

    <E> void consulted(Ruling<E> ruling, E value) {
        if (!consulted.contains(ruling)) {
            consulted.add(ruling);
            Clause meaning = ruling.meaning(value);
            add(Line.Topic.RULING, "", Phrases.RULED.with(ruling.id(), Names.of(value), meaning.with()), meaning);
        }
    }

    void paid(Cost cost, Clause rule) {
        costs.add(cost);
        add(
                Line.Topic.COST,
                cost.who(),
                Phrases.PAYS.with(cost.who(), cost.amount(), Message.word(cost.resource())),
                rule);
    }

    void started(String who, Effect effect) {
        started.add(new Borne(who, effect));
        add(Line.Topic.EFFECT, who, Phrases.started(who, effect), effect.kind().clause());
    }

    void expired(String who, Effect effect) {
        expired.add(new Borne(who, effect));
        add(Line.Topic.EFFECT, who, Phrases.ended(who, effect), effect.kind().clause());
    }

    /** Returns the point to which {@link #forgetSince} goes back. */
    int mark() {
        return lines.size();
    }

    void forgetSince(int mark) {
        lines.subList(mark, lines.size()).clear();
    }
}
