package io.github.psionics.engine.exact;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.fight.FightCursor;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.table.AbstractTable;
import io.github.psionics.engine.table.ChoiceAnswers;
import io.github.psionics.engine.table.CreatureState;
import io.github.psionics.engine.table.ListedTargets;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Tally;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The table of exact odds: it takes the one way through the rule that its path now points along. */
final class BranchingTable<S extends Sheet<S>> extends AbstractTable<S> {
    // Fewer creatures than this are cheaper to list than to count.
    private static final int FEWEST_COUNTED = 2;

    private final SolverContext context;
    private final ForkPath main;
    private ForkPath path;
    private boolean over;
    private @Nullable LazyRoll rolls;
    private List<CountedTargets<S, ?>> countedTargets = List.of();

    BranchingTable(
            SceneState<S> start,
            Action<S> action,
            @Nullable ChoiceAnswers<S> players,
            SolverContext context,
            ForkPath path) {
        super(start, action, players);
        this.context = context;
        this.main = path;
        this.path = path;
    }

    /** Makes the table ready to run its step along the next path. */
    void startAgain(SceneState<S> start, Action<S> step, @Nullable ChoiceAnswers<S> answers) {
        restart(start, step, answers);
        over = false;
        rolls = null;
        countedTargets = List.of();
    }

    ForkPath path() {
        if (confinedTo == NO_ONE) {
            requireFree("use dice");
        }
        if (over && confinedTo == FREE) {
            throw new IllegalStateException("the rule of " + action.type().id()
                    + " may not use dice inside a tally or a verdict; ask the roll first");
        }
        return path;
    }

    /** Returns the path to draw the sums over counted targets on, or null where a draw would not hold for the rest of the run. */
    @SuppressWarnings("ReferenceEquality") // A path has no other equality.
    @Nullable
    ForkPath pathForSums() {
        return path == main && confinedTo != NO_ONE ? main : null;
    }

    @Override
    public boolean countsRounds() {
        return context.tracked.contains(FightCursor.ROUNDS);
    }

    WorkMeter meter() {
        return context.meter;
    }

    DiceTotals totalsOf(Dice dice) {
        return context.totalsOf(dice);
    }

    boolean hasCountedTargets() {
        return !countedTargets.isEmpty();
    }

    /** Forgets the sums that were drawn past this many forks, so that measures can be read again along another way. */
    void rewind(int floor) {
        over = true;
        for (int index = 0; index < countedTargets.size(); index++) {
            countedTargets.get(index).rewind(floor);
        }
    }

    Fork openOver(NarrowedRoll narrowing) {
        int origin = narrowing.origin;
        return path.open(
                narrowing.weights, narrowing.low - origin, narrowing.high - origin + 1, narrowing.total, narrowing);
    }

    int valueAt(Fork fork) {
        return fork.<NarrowedRoll>learned().origin + fork.way;
    }

    @Override
    protected Roll check(String who, Check check, Clause purpose) {
        Formula formula = check.formula();
        LazyRoll roll = new LazyRoll(this, who, check, formula, purpose, rolls);
        rolls = roll;
        return roll;
    }

    @Override
    protected int roll(String who, Dice dice, Clause purpose) {
        return naturalOf(dice) + dice.constant();
    }

    @Override
    protected int roll(String who, Dice dice, Clause purpose, IntUnaryOperator worth) {
        Fork fork = path().retrace();
        if (fork == null) {
            NarrowedRoll all = totalsOf(dice).all;
            int[] values = new int[all.weights.length];
            Natural[] weights = new Natural[values.length];
            int ways = 0;
            for (int index = 0; index < values.length; index++) {
                int value = worth.applyAsInt(all.origin + index + dice.constant());
                boolean same = ways > 0 && values[ways - 1] == value;
                ways += same ? 0 : 1;
                values[ways - 1] = value;
                weights[ways - 1] = same ? weights[ways - 1].plus(all.weights[index]) : all.weights[index];
            }
            meter().charge(values.length / 4);
            fork = path.open(weights, 0, ways, all.total, values);
        }
        return fork.<int[]>learned()[fork.way];
    }

    int naturalOf(Dice dice) {
        Fork fork = path().retrace();
        return valueAt(fork != null ? fork : openOver(totalsOf(dice).all));
    }

    @Override
    protected int rollUntil(String who, int sides, IntPredicate acceptable, Clause purpose) {
        Fork fork = path().retrace();
        return valueAt(
                fork != null
                        ? fork
                        : openOver(totalsOf(Dice.die(sides))
                                .all
                                .weighed(face -> acceptable.test(face) ? Natural.ONE : Natural.ZERO)));
    }

    @Override
    public void report(Quantity quantity, Tally value) {
        reportLater(quantity, value);
    }

    @Override
    public <T> Each<S, T> each(List<String> names, Function<Creature<S>, T> body) {
        List<CreatureState<S>> members = creatures(names);
        meter().charge(members.size());
        List<CreatureState<S>> listed = new ArrayList<>();
        List<CreatureState<S>> counted = members;
        if (!context.tracked.isEmpty()) {
            counted = new ArrayList<>();
            for (CreatureState<S> member : members) {
                (context.tracked.contains(Names.fold(member.name())) ? listed : counted).add(member);
            }
        }
        if (members.size() < FEWEST_COUNTED || counted.isEmpty() || hasScript() || cursor() != null) {
            return new ListedTargets<>(this, members, body);
        }
        settleRolls();
        CountedTargets<S, T> targets = new CountedTargets<>(this, listed, counted, body);
        countedTargets = new ArrayList<>(countedTargets);
        countedTargets.add(targets);
        return targets;
    }

    @Override
    protected void repeat(CreatureState<S> creature, long times, Predicate<Creature<S>> body) {
        if (times < 2 || hasScript()) {
            super.repeat(creature, times, body);
            return;
        }
        settleRolls();
        Fork fork = path().retrace();
        if (fork == null) {
            WeightedValues<S> sheets = Repetition.sheetsAfter(this, creature, times, body);
            fork = path.open(sheets.weights(), 0, sheets.values().size(), sheets.total(), sheets.values());
        }
        creature.set(fork.<List<S>>learned().get(fork.way));
    }

    /** Listed answers go to whoever asks first, which ties creatures together. */
    private boolean hasScript() {
        return players != null && !players.unused().isEmpty();
    }

    /** Creatures that face the same roll are independent only once its value is known. */
    private void settleRolls() {
        for (; rolls != null; rolls = rolls.earlier) {
            rolls.natural();
            // A known opponent rolls once, however many creatures ask.
            rolls.passes();
        }
    }

    /** Runs a body on one creature along every way, apart from the main run, and leaves the table as it was. */
    <T> WeightedValues<T> casesOf(CreatureState<S> creature, @Nullable S sheet, Function<Creature<S>, T> body) {
        ForkPath outer = path;
        LazyRoll open = rolls;
        S now = creature.sheet;
        path = new ForkPath(meter());
        WeightedValues<T> cases = new WeightedValues<>(meter());
        do {
            rolls = null;
            creature.sheet = sheet;
            T value = confined(creature.place, body, creature);
            path.requireRetraced();
            cases.add(value, path.scale(), path.weight(), path.denominator());
        } while (path.advance(0));
        path = outer;
        rolls = open;
        creature.sheet = now;
        return cases;
    }
}
