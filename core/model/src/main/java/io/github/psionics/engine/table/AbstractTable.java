package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.engine.built.ImmutableForChoice;
import io.github.psionics.engine.fight.FightCursor;
import io.github.psionics.engine.scene.Countdown;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Request;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The run of a rule: its choices, rulings, reports and verdict. Each subclass is another way of getting dice. */
public abstract class AbstractTable<S extends Sheet<S>> extends WorkingSheets<S> {
    /** The action being resolved; after a step of a fight, the one that was taken. */
    public Action<S> action;

    /** Null when every choice takes its default. */
    public @Nullable ChoiceAnswers<S> players;
    /** Null unless the run is being explained, so that plain play builds no text. */
    @Nullable
    Journal journal;

    /** Whether any creature has rolled since a fight last asked. */
    boolean rolled;

    private @Nullable CreatureState<S> actor;
    private @Nullable CreatureState<S> target;
    private @Nullable ReportedNumber reports;
    private @Nullable Verdict verdict;

    protected AbstractTable(SceneState<S> start, Action<S> action, @Nullable ChoiceAnswers<S> players) {
        super(start);

        this.action = action;
        this.players = players;
    }

    protected abstract Roll check(String who, Check check, Clause purpose);

    protected abstract int roll(String who, Dice dice, Clause purpose);

    protected int roll(String who, Dice dice, Clause purpose, IntUnaryOperator worth) {
        return worth.applyAsInt(roll(who, dice, purpose));
    }

    protected abstract int rollUntil(String who, int sides, IntPredicate acceptable, Clause purpose);

    public final void run() {
        run(action.type());
    }

    final void run(Rule<S> rule) {
        verdict = resolve(rule);
    }

    /** Plays one more step on this table, from where the last one left the sheets. */
    final void runNext(Action<S> next) {
        begin(next);
        run();
    }

    private void begin(Action<S> next) {
        commit();
        turnTo(next);
        reports = null;
    }

    /** Plays a fight that has begun on this table until it is over, and returns how many steps that took. */
    final int playOut(Action<S> step, FightCursor<S> fight, int mostSteps) {
        int steps = 0;
        for (; steps < mostSteps && !fight.isOver(); steps++) {
            begin(step);
            verdict = fight.playOn();
            if (action.type().timing() == Timing.NONE) {
                lapseUpkeep();
            }
        }
        return steps;
    }

    /** Makes the table ready to run its first step again. */
    protected final void restart(SceneState<S> start, Action<S> step, @Nullable ChoiceAnswers<S> answers) {
        returnTo(start);
        turnTo(step);
        players = answers;
        reports = null;
    }

    @SuppressWarnings("ReferenceEquality") // Identity is only a shortcut.
    private void turnTo(Action<S> next) {
        if (action != next) {
            action = next;
            forgetRoles();
        }
    }

    @Override
    final void forgetRoles() {
        actor = null;
        target = null;
    }

    @Override
    public final Verdict perform(Action<S> part, int actorPlace, int targetPlace) {
        Action<S> whole = action;
        int mark = journal == null ? 0 : journal.mark();
        action = part;
        actor = at(actorPlace);
        target = targetPlace < 0 ? null : at(targetPlace);
        Verdict outcome = resolve(part.type());
        if (outcome instanceof Refusal) {
            turnTo(whole);
            if (journal != null) {
                journal.forgetSince(mark);
            }
        }
        return outcome;
    }

    /** Tells whether a refusal only sends a fight on to its next tactic, with no one to read why. */
    final boolean skipsRefusals() {
        return cursor != null && journal == null;
    }

    @Override
    public final void countAs(Action<S> hostStep) {
        turnTo(hostStep);
    }

    @Override
    public final boolean takeRolled() {
        boolean any = rolled;
        rolled = false;
        return any;
    }

    @Override
    public boolean countsRounds() {
        return true;
    }

    private Verdict resolve(Rule<S> rule) {
        Verdict outcome = isBarred() ? rulebook().hostRules().refuseDown(actor()) : rule.resolve(this, action);
        if (outcome instanceof Refusal) {
            undo();
            reports = null;
        } else if (outcome == Outcome.REFUSED) {
            throw new IllegalStateException(
                    "the rule of " + action.type().id() + " must refuse with a Refusal, which says why");
        } else {
            lapseUpkeep();
        }
        return outcome;
    }

    private boolean isBarred() {
        if (action.type().whileDown()) {
            return false;
        }
        if (actor == null) {
            // An action that makes its actor, or has none, names no one in the scene.
            int place = base().roster().find(action.actor());
            actor = place < 0 ? null : at(place);
        }
        return actor != null && actor.isDown();
    }

    /** Whatever has felled or shaken a creature, it keeps nothing up afterwards. */
    private void lapseUpkeep() {
        for (SheetChange<S> change = changes(); change != null; change = change.nextChanged) {
            if (Countdown.hasUpkeep(change.currentEffects())) {
                Countdown.lapse((CreatureState<S>) change);
            }
        }
    }

    final boolean isTurnOf(CreatureState<S> creature) {
        if (turn() != SceneState.NO_TURN) {
            return turn() == creature.place;
        }
        Timing timing = action.type().timing();
        return timing != Timing.NONE
                && timing != Timing.REACTION
                && base().roster().find(action.actor()) == creature.place;
    }

    final Verdict verdict() {
        return Objects.requireNonNull(verdict, "the rule has not returned");
    }

    final @Nullable ReportedNumber reports() {
        return reports;
    }

    /** Returns the verdict with nothing left to work out. */
    final Verdict settledVerdict() {
        Verdict given = verdict();
        return given instanceof Outcome || given instanceof Refusal ? given : given.outcome();
    }

    protected void repeat(CreatureState<S> creature, long times, Predicate<Creature<S>> body) {
        long done = 0;
        while (done < times && confined(creature.place, body::test, creature)) {
            done++;
        }
    }

    /** Returns the index of the option that the player takes. */
    int choose(CreatureState<S> creature, Choice choice, List<?> options, int fallback, Object[] arguments) {
        if (players == null) {
            return fallback;
        }
        Request.ForChoice question = question(creature, choice, options, fallback, arguments);
        return players.answer(() -> sceneFor(creature), question).getOrElse(fallback);
    }

    final Request.ForChoice question(
            CreatureState<S> creature, Choice choice, List<?> options, int fallback, Object[] arguments) {
        List<String> names = options.stream().map(Names::of).toList();
        return ImmutableForChoice.of(
                creature.name(), creature.message(choice.prompt(), arguments), choice.id(), names, names.get(fallback));
    }

    /** One of many targets must not see how the others fared, or they would not be independent. */
    final Scene<S> sceneFor(CreatureState<S> creature) {
        return confinedTo == FREE ? scene() : creature.sceneWithOwnChanges();
    }

    /** Tells whether the step or the fight says that this creature takes a reaction. */
    final boolean isPressed(CreatureState<S> creature, Choice choice) {
        return action.reactions().contains(choice.reaction())
                || (cursor != null && cursor.takes(creature.place, choice.reaction()));
    }

    /** Tells whether a creature's choices go to the players. In a fight that has players, no one else's do. */
    final boolean isAsked(CreatureState<S> creature) {
        return cursor == null || cursor.isAsked(creature.place);
    }

    @Override
    public final boolean mayAsk() {
        return players != null;
    }

    @Override
    public final boolean mayReact() {
        return mayAsk() || !action.reactions().isEmpty() || cursor != null;
    }

    @Override
    public final boolean mayAccept(Choice choice) {
        return mayAsk()
                || action.reactions().contains(choice.reaction())
                || (cursor != null && cursor.anyoneTakes(choice.reaction()));
    }

    @Override
    public final Rulebook<S> rulebook() {
        return base().rulebook();
    }

    @Override
    public final <E> E ruling(Ruling<E> ruling) {
        E value = base().rulings().get(ruling);

        if (journal != null) {
            journal.consulted(ruling, value);
        }
        return value;
    }

    @Override
    public final CreatureState<S> actor() {
        if (actor == null) {
            if (action.actor().isEmpty()) {
                throw new BadInputException(
                        "a rule asks for the actor, and this " + action.type().id() + " has none");
            }
            actor = creature(action.actor());
        }
        return actor;
    }

    @Override
    public final CreatureState<S> target() {
        if (target == null) {
            target = creature(action.get(Param.TARGET));
        }
        return target;
    }

    @Override
    public final void report(Quantity quantity, long value) {
        requireFree("report");
        reports = new ReportedNumber(quantity, value, reports);
    }

    @Override
    public void report(Quantity quantity, Tally value) {
        report(quantity, value.get());
    }

    protected final void reportLater(Quantity quantity, Tally value) {
        requireFree("report");
        reports = ReportedNumber.pending(quantity, value, reports);
    }

    @Override
    public <T> Each<S, T> each(List<String> names, Function<Creature<S>, T> body) {
        return new ListedTargets<>(this, creatures(names), body);
    }

    @Override
    public final void announce(Duration.UntilEvent event) {
        everyone(creature -> Countdown.event(creature, event));
    }

    @Override
    public final S sheet(String name) {
        return creature(name).sheet();
    }

    @Override
    public final boolean played() {
        return true;
    }

    @Override
    public final Outcome outcome() {
        return verdict().outcome();
    }

    @Override
    public final long get(Quantity quantity) {
        return ReportedNumber.find(reports, quantity);
    }
}
