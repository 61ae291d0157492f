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
import io.github.psionics.field.Names;
import io.github.psionics.field.Quantity;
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

/** The table of exact odds: it takes the one way through the rule that its trail now points along. */
final class BranchingTable<S extends Sheet<S>> extends AbstractTable<S> {
    // Fewer creatures than this are cheaper to list than to count.
    private static final int SMALLEST_CROWD = 3;

    private final SolverContext enumeration;
    private final ForkPath main;
    private ForkPath trail;
    private boolean over;
    private @Nullable LazyRoll rolls;
    private List<CountedTargets<S, ?>> crowds = List.of();

    BranchingTable(
            SceneState<S> start,
            Action<S> action,
            @Nullable ChoiceAnswers<S> players,
            SolverContext enumeration,
            ForkPath trail) {
        super(start, action, players, null);
        this.enumeration = enumeration;
        this.main = trail;
        this.trail = trail;
    }

    ForkPath trail() {
        if (confinedTo == NO_ONE) {
            requireFree("use dice");
        }
        if (over && confinedTo == FREE) {
            throw new IllegalStateException("the rule of " + action.type().id()
                    + " may not use dice inside a tally or a verdict; ask the roll first");
        }
        return trail;
    }

    /** Returns the trail to draw a crowd's sums on, or null where a draw would not hold for the rest of the run. */
    @SuppressWarnings("ReferenceEquality") // A trail has no other equality.
    @Nullable
    ForkPath trailForSums() {
        return trail == main && confinedTo != NO_ONE ? main : null;
    }

    @Override
    public boolean countsRounds() {
        return enumeration.tracked.contains(FightCursor.ROUNDS);
    }

    WorkMeter meter() {
        return enumeration.meter;
    }

    DiceTotals throwsOf(Dice dice) {
        return enumeration.throwsOf(dice);
    }

    boolean hasCrowds() {
        return !crowds.isEmpty();
    }

    /** Forgets the sums that were drawn past this many forks, so that measures can be read again along another way. */
    void rewind(int floor) {
        over = true;
        for (int index = 0; index < crowds.size(); index++) {
            crowds.get(index).rewind(floor);
        }
    }

    Fork openOver(NarrowedRoll belief) {
        int origin = belief.origin;
        return trail.open(belief.weights, belief.low - origin, belief.high - origin + 1, belief.total, belief);
    }

    int valueAt(Fork fork) {
        return fork.<NarrowedRoll>lore().origin + fork.way;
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
        Fork fork = trail().retrace();
        if (fork == null) {
            NarrowedRoll all = throwsOf(dice).all;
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
            fork = trail.open(weights, 0, ways, all.total, values);
        }
        return fork.<int[]>lore()[fork.way];
    }

    int naturalOf(Dice dice) {
        Fork fork = trail().retrace();
        return valueAt(fork != null ? fork : openOver(throwsOf(dice).all));
    }

    @Override
    protected int rollUntil(String who, int sides, IntPredicate acceptable, Clause purpose) {
        Fork fork = trail().retrace();
        return valueAt(
                fork != null
                        ? fork
                        : openOver(throwsOf(Dice.die(sides))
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
        if (!enumeration.tracked.isEmpty()) {
            counted = new ArrayList<>();
            for (CreatureState<S> member : members) {
                (enumeration.tracked.contains(Names.fold(member.name())) ? listed : counted).add(member);
            }
        }
        if (members.size() < SMALLEST_CROWD || counted.isEmpty() || hasScript() || cursor() != null) {
            return new ListedTargets<>(this, members, body);
        }
        settleRolls();
        CountedTargets<S, T> crowd = new CountedTargets<>(this, listed, counted, body);
        crowds = new ArrayList<>(crowds);
        crowds.add(crowd);
        return crowd;
    }

    @Override
    protected void repeat(CreatureState<S> creature, long times, Predicate<Creature<S>> body) {
        if (times < 2 || hasScript()) {
            super.repeat(creature, times, body);
            return;
        }
        settleRolls();
        Fork fork = trail().retrace();
        if (fork == null) {
            WeightedValues<S> sheets = Repetition.sheetsAfter(this, creature, times, body);
            fork = trail.open(sheets.weights(), 0, sheets.values().size(), sheets.total(), sheets.values());
        }
        creature.set(fork.<List<S>>lore().get(fork.way));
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
        ForkPath outer = trail;
        LazyRoll open = rolls;
        S now = creature.sheet;
        trail = new ForkPath(meter());
        WeightedValues<T> cases = new WeightedValues<>(meter());
        do {
            rolls = null;
            creature.sheet = sheet;
            T value = confined(creature.place, body, creature);
            trail.requireRetraced();
            cases.add(value, trail.scale(), trail.weight(), trail.denominator());
        } while (trail.advance(0));
        trail = outer;
        rolls = open;
        creature.sheet = now;
        return cases;
    }
}
