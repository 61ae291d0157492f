package io.github.psionics.engine;

import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.play.Cost;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One creature's working sheet during one run of a rule. */
final class Seat<S extends Sheet<S>> implements Creature<S> {
    private static final List<String> YES_OR_NO = List.of("yes", "no");

    final int place;
    final @Nullable S original;
    final @Nullable Seat<S> next;
    /** Null while exact odds do not track this creature. */
    @Nullable
    S sheet;

    private final Board<S> board;
    private final String name;

    Seat(Board<S> board, int place, String name, @Nullable S sheet, @Nullable Seat<S> next) {
        this.board = board;
        this.place = place;
        this.name = name;
        this.original = sheet;
        this.sheet = sheet;
        this.next = next;
    }

    @SuppressWarnings("ReferenceEquality") // An equal sheet that is written again does no harm.
    boolean isChanged() {
        return sheet != original;
    }

    /** Returns a copy that is linked to no other seat. */
    Seat<S> alone() {
        Seat<S> copy = new Seat<>(board, place, name, original, null);
        copy.sheet = sheet;
        return copy;
    }

    Message message(Clause clause, Object[] arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = name;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return clause.with(all);
    }

    @Override
    public Table<S> table() {
        return board;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public S sheet() {
        requireInReach();
        if (sheet == null) {
            throw new Untracked(List.of(name));
        }
        return sheet;
    }

    @Override
    public void set(S changed) {
        // Reading first has exact odds track the creature, which a crowd's consequences would otherwise pass over.
        sheet();
        sheet = Objects.requireNonNull(changed, "sheet");
    }

    private void requireInReach() {
        if (board.confinedTo != Board.FREE && board.confinedTo != place) {
            board.requireFree("touch the sheet of " + name);
        }
    }

    @Override
    public Roll check(Check check, Clause purpose) {
        return board.check(name, check, purpose);
    }

    @Override
    public int roll(Dice dice, Clause purpose) {
        return board.roll(name, dice, purpose);
    }

    @Override
    public int roll(Dice dice, Clause purpose, IntUnaryOperator worth) {
        return board.roll(name, dice, purpose, worth);
    }

    @Override
    public int rollUntil(int sides, IntPredicate acceptable, Clause purpose) {
        if (IntStream.rangeClosed(1, sides).noneMatch(acceptable)) {
            throw new IllegalArgumentException("acceptable holds for no face of the d" + sides);
        }
        return board.rollUntil(name, sides, acceptable, purpose);
    }

    @Override
    public void repeat(long times, Predicate<Creature<S>> body) {
        requireInReach();
        board.repeat(this, times, body);
    }

    @Override
    public boolean accepts(Choice choice, Object... arguments) {
        if (!board.isPressed(choice)) {
            return board.choose(this, choice, YES_OR_NO, 1, arguments) == 0;
        }
        Journal journal = board.journal;
        if (journal != null) {
            journal.chose(name, choice.prompt(), message(choice.prompt(), arguments), YES_OR_NO.get(0));
        }
        return true;
    }

    @Override
    public <T> T choose(Choice choice, List<T> options, Object... arguments) {
        return options.get(options.size() < 2 ? 0 : board.choose(this, choice, options, 0, arguments));
    }

    @Override
    public void gain(Effect effect) {
        set(sheet().withEffects(effects().plus(effect)));
        Journal journal = board.journal;
        if (journal != null) {
            journal.started(name, effect);
        }
    }

    @Override
    public void renew(Effect effect) {
        if (effects().has(effect.kind())) {
            set(sheet().withEffects(effects().minus(old -> old.is(effect.kind(), effect.subject()))));
        }
        gain(effect);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Effects that lose nothing are the same object.
    public void lose(Predicate<Effect> which) {
        Effects before = effects();
        Effects after = before.minus(which);
        if (after != before) {
            set(sheet().withEffects(after));
            if (board.journal != null) {
                before.toList().stream().filter(which).forEach(this::noteEnd);
            }
        }
    }

    void noteEnd(Effect effect) {
        Journal journal = board.journal;
        if (journal != null) {
            journal.expired(name, effect);
        }
    }

    @Override
    public void pays(long amount, String resource, Clause rule) {
        Journal journal = board.journal;
        if (journal != null) {
            journal.paid(new Cost(name, amount, resource), rule);
        }
    }

    @Override
    public void note(Clause clause) {
        if (board.journal != null) {
            note(clause, new Object[0]);
        }
    }

    @Override
    public void note(Clause clause, long first) {
        if (board.journal != null) {
            note(clause, new Object[] {first});
        }
    }

    @Override
    public void note(Clause clause, long first, long second) {
        if (board.journal != null) {
            note(clause, new Object[] {first, second});
        }
    }

    @Override
    public void note(Clause clause, Object... arguments) {
        Journal journal = board.journal;
        if (journal != null) {
            journal.add(Line.Topic.NOTE, name, message(clause, arguments), clause);
        }
    }

    @Override
    public Refusal refuse(Clause clause, Object... arguments) {
        return new Refusal(name, clause, message(clause, arguments));
    }

    @Override
    public String toString() {
        return name;
    }
}
