package io.github.psionics.engine.table;

import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.engine.built.ImmutableChoiceMade;
import io.github.psionics.engine.built.ImmutableCostPaid;
import io.github.psionics.engine.built.ImmutableEffectChanged;
import io.github.psionics.engine.built.ImmutableNote;
import io.github.psionics.engine.scene.Countdown;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.engine.scene.UntrackedCreature;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Cost;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One creature's working sheet during one run of a rule. */
public final class CreatureState<S extends Sheet<S>> extends SheetChange<S> implements Creature<S> {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");
    private static final Clause NOTHING_NEW =
            CITED.host("effect.nothing-new", "{0} already bears {1} as strongly and for as long, so nothing changes.");
    private static final Clause CANNOT_DODGE = CITED.host("contest.down", "{0} is down, and cannot dodge or brace.");
    private static final Message UNREAD = Message.word("refused");
    private static final List<String> YES_OR_NO = List.of("yes", "no");

    private final AbstractTable<S> table;
    private final String name;

    private boolean changed;

    CreatureState(AbstractTable<S> table, int place, String name, @Nullable S sheet) {
        super(place, sheet);
        this.table = table;
        this.name = name;
    }

    /** Replaces the sheet with no check, and with null to stop tracking the creature. */
    public void replace(@Nullable S replacement) {
        sheet = replacement;
        if (!changed) {
            changed = true;
            table.addChanged(this);
        }
    }

    /** Takes this creature off the list of changes, its sheet as the one to go back to, and returns the next. */
    @Nullable
    CreatureState<S> keep() {
        original = sheet;
        changed = false;
        return (CreatureState<S>) nextChanged;
    }

    /** Returns the table's starting scene with this creature's changes alone. */
    SceneState<S> sceneWithOwnChanges() {
        CreatureState<S> alone = new CreatureState<>(table, place, name, sheet);
        // One watcher too many costs only a search.
        return table.committed()
                .after(alone, table.inCombat(), table.turn(), table.base().watchers() + 1);
    }

    Message message(Clause clause, Object[] arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = name;
        for (int index = 0; index < arguments.length; index++) {
            Object argument = arguments[index];
            all[index + 1] = argument instanceof Enum<?> ? Message.word(Names.of(argument)) : argument;
        }
        return clause.with(all);
    }

    @Override
    public Table<S> table() {
        return table;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public S sheet() {
        requireInReach();
        if (sheet == null) {
            throw new UntrackedCreature(List.of(name));
        }
        return sheet;
    }

    @Override
    public void set(S replacement) {
        // Reading first has exact odds track the creature, which forEach would otherwise pass over.
        sheet();
        replace(Objects.requireNonNull(replacement, "sheet"));
    }

    private void requireInReach() {
        if (table.confinedTo != AbstractTable.FREE && table.confinedTo != place) {
            table.requireFree("touch the sheet of " + name);
        }
    }

    private AbstractTable<S> rolling() {
        table.rolled = true;
        return table;
    }

    @Override
    public Roll check(Check check, Clause purpose) {
        return rolling().check(name, check, purpose);
    }

    @Override
    public int roll(Dice dice, Clause purpose) {
        return rolling().roll(name, dice, purpose);
    }

    @Override
    public int roll(Dice dice, Clause purpose, IntUnaryOperator worth) {
        return rolling().roll(name, dice, purpose, worth);
    }

    @Override
    public int rollUntil(int sides, IntPredicate acceptable, Clause purpose) {
        if (IntStream.rangeClosed(1, sides).noneMatch(acceptable)) {
            throw new IllegalArgumentException("acceptable holds for no face of the d" + sides);
        }
        return rolling().rollUntil(name, sides, acceptable, purpose);
    }

    @Override
    public void repeat(long times, Predicate<Creature<S>> body) {
        requireInReach();
        table.repeat(this, times, body);
    }

    @Override
    public boolean accepts(Choice choice, Object... arguments) {
        if (!choice.reaction().isEmpty() && table.mayAccept(choice) && isDown()) {
            return false;
        }
        if (!table.isPressed(this, choice)) {
            return table.isAsked(this) && table.choose(this, choice, YES_OR_NO, 1, arguments) == 0;
        }
        Journal journal = table.journal;
        if (journal != null) {
            journal.add(ImmutableChoiceMade.of(
                    Line.Topic.CHOICE,
                    name,
                    choice.prompt(),
                    choice,
                    message(choice.prompt(), arguments),
                    YES_OR_NO.get(0)));
        }
        return true;
    }

    @Override
    public <T> T choose(Choice choice, List<T> options, Object... arguments) {
        return options.get(
                options.size() < 2 || !table.isAsked(this) ? 0 : table.choose(this, choice, options, 0, arguments));
    }

    @Override
    public void gain(Effect effect) {
        add(Countdown.begun(effect, this));
    }

    private void add(Effect effect) {
        set(sheet().withEffects(effects().plus(effect)));
        Journal journal = table.journal;
        if (journal != null) {
            journal.add(ImmutableEffectChanged.of(
                    Line.Topic.EFFECT, name, effect.kind().clause(), effect, true, false, false));
        }
    }

    @Override
    public void renew(Effect effect) {
        Effect begun = Countdown.begun(effect, this);
        dropQuietly(begun.kind(), begun::isLike);
        add(begun);
    }

    @Override
    public boolean reinforce(Effect effect) {
        Effect begun = Countdown.begun(effect, this);
        if (effects().has(begun.kind()) && effects().count(old -> old.covers(begun)) > 0) {
            if (table.journal != null) {
                note(NOTHING_NEW, Message.word(begun.kind().id()));
            }
            return false;
        }
        dropQuietly(begun.kind(), begun::covers);
        add(begun);
        return true;
    }

    private void dropQuietly(EffectKind kind, Predicate<Effect> which) {
        if (effects().has(kind)) {
            set(sheet().withEffects(effects().minus(which)));
        }
    }

    @Override
    public boolean isOnTurn() {
        return table.isTurnOf(this);
    }

    @Override
    public boolean isLimitedBy(EffectKind kind) {
        return effects().has(kind)
                && isOnTurn()
                && effects()
                                .count(effect -> effect.is(kind)
                                        && !(effect.duration() instanceof Duration.TurnBound turns
                                                && turns.skipsTurn()))
                        > 0;
    }

    @Override
    public boolean dodges(Roll attack, Formula formula, Tie tie, Clause purpose) {
        if (isDown()) {
            note(CANNOT_DODGE);
            return false;
        }
        return !attack.holdsAgainst(name, formula, tie, purpose);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Effects that lose nothing are the same object.
    public void lose(Predicate<Effect> which) {
        Effects before = effects();
        Effects after = before.minus(which);
        if (after != before) {
            set(sheet().withEffects(after));
            if (table.journal != null) {
                before.toList().stream().filter(which).forEach(this::noteEnd);
            }
        }
    }

    @Override
    public void noteEnd(Effect effect) {
        Journal journal = table.journal;
        if (journal != null) {
            journal.add(ImmutableEffectChanged.of(
                    Line.Topic.EFFECT,
                    name,
                    effect.kind().clause(),
                    effect,
                    false,
                    effects().has(effect.kind()),
                    false));
        }
    }

    @Override
    public void pays(long amount, String resource, Clause rule) {
        Journal journal = table.journal;
        if (journal != null) {
            journal.add(ImmutableCostPaid.of(Line.Topic.COST, name, rule, new Cost(name, amount, resource)));
        }
    }

    @Override
    public void note(Clause clause) {
        if (table.journal != null) {
            tell(clause, List.of(name));
        }
    }

    @Override
    public void note(Clause clause, long first) {
        if (table.journal != null) {
            tell(clause, List.of(name, first));
        }
    }

    @Override
    public void note(Clause clause, long first, long second) {
        if (table.journal != null) {
            tell(clause, List.of(name, first, second));
        }
    }

    @Override
    public void note(Clause clause, Object... arguments) {
        if (table.journal != null) {
            tell(clause, message(clause, arguments).arguments());
        }
    }

    private void tell(Clause clause, List<Object> arguments) {
        Objects.requireNonNull(table.journal)
                .add(ImmutableNote.of(
                        Line.Topic.NOTE, name, clause, new Message(clause.key(), clause.english(), arguments)));
    }

    @Override
    public Refusal refuse(Clause clause, Object... arguments) {
        return new Refusal(name, clause, table.skipsRefusals() ? UNREAD : message(clause, arguments));
    }

    @Override
    public String toString() {
        return name;
    }
}
