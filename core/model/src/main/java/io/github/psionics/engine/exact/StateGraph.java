package io.github.psionics.engine.exact;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Effects;
import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.engine.scene.PlanSteps;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.engine.table.AbstractTable;
import io.github.psionics.engine.table.ChoiceAnswers;
import io.github.psionics.engine.table.PlanPlayer;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Policy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The states that a plan can reach, each explored once by running its step's rule along every way. */
final class StateGraph<S extends Sheet<S>> {
    private static final int STATES_BETWEEN_WEIGHINGS = 256;

    final Node start;

    private final Plan<S> plan;
    private final Policy<S> policy;
    private final Measure<? super S, ?> measure;
    private final boolean mayCountTargets;
    private final SolverContext context;
    private final ForkPath path;
    private final Map<State<S>, State<S>> states = new HashMap<>();
    private final Map<Object, Node> endings = new LinkedHashMap<>();

    private int gatherings;
    private long sheetUnits = WorkMeter.PER_CHANGED_SHEET;

    /** Signals that a step has many targets, over which a joint measure would cost more than its parts. */
    static final class ManyTargetsFound extends RuntimeException {
        private static final long serialVersionUID = 1;

        ManyTargetsFound() {
            super(null, null, false, false);
        }
    }

    /** A scene, the step that comes next in it, and how many of the plan's choices are left. */
    static final class State<S extends Sheet<S>> extends Node {
        private final SceneState<S> scene;
        private final int sceneHash;
        private final int step;
        private final int choicesLeft;

        State(SceneState<S> scene, int sceneHash, int step, int choicesLeft) {
            this.scene = scene;
            this.sceneHash = sceneHash;
            this.step = step;
            this.choicesLeft = choicesLeft;
        }

        @Override
        public int hashCode() {
            return sceneHash + 29_791 * scene.hashOfTurn() + 31 * step + 961 * choicesLeft;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State<?> that
                    && step == that.step
                    && choicesLeft == that.choicesLeft
                    && scene.equals(that.scene);
        }
    }

    StateGraph(
            SceneState<S> scene,
            Plan<S> plan,
            Policy<S> policy,
            Measure<? super S, ?> measure,
            boolean mayCountTargets,
            SolverContext context) {
        this.plan = plan;
        this.policy = policy;
        this.measure = measure;
        this.mayCountTargets = mayCountTargets;
        this.context = context;
        this.path = new ForkPath(context.meter);
        this.start = plan.mostSteps() == 0 || PlanSteps.stopsAt(plan, scene.asEnding(), 0)
                ? ending(scene.asEnding())
                : interned(
                        new State<>(scene, scene.hashCode(), 0, plan.choices().size()), 0, 0);
    }

    Map<Object, Node> endings() {
        return endings;
    }

    /** Returns where a state leads if play may go on after its step. */
    Edges edgesOf(Node state) {
        if (state.edges == null) {
            state.edges = explore(state, false);
        }
        return state.edges;
    }

    /** Returns where a state leads; to endings alone if its step is the last. */
    @SuppressWarnings("unchecked") // Every state of this graph was made here.
    Edges explore(Node node, boolean last) {
        State<S> state = (State<S>) node;
        try {
            return explore(
                    state,
                    state.scene
                            .rulebook()
                            .bind(PlanSteps.stepAfter(plan, state.step).actionIn(state.scene)),
                    last);
        } catch (BadInputException error) {
            throw PlanPlayer.inStep(error, plan, state.step);
        }
    }

    private Edges explore(State<S> state, Action<S> action, boolean last) {
        WorkMeter meter = context.meter;
        List<String> choices = plan.choices()
                .subList(
                        plan.choices().size() - state.choicesLeft,
                        plan.choices().size());
        List<Node> targets = new ArrayList<>();
        Weights weights = new Weights(meter);
        int gathering = gatherings++;
        BranchingTable<S> table = new BranchingTable<>(state.scene, action, null, context, path);
        do {
            table.startAgain(state.scene, action, ChoiceAnswers.orNull(choices, policy));
            table.run();
            path.requireRetraced();
            if (table.hasCountedTargets() && !mayCountTargets) {
                throw new ManyTargetsFound();
            }
            // Conditions and measures may fork further on the sums over counted targets, without the rule being run
            // again.
            int floor = path.depth();
            do {
                table.rewind(floor);
                Node target = last || PlanSteps.stopsAt(plan, table, state.step + 1L)
                        ? ending(table)
                        : following(state, table);
                if (target.gathering != gathering) {
                    target.gathering = gathering;
                    target.slot = targets.size();
                    targets.add(target);
                }
                weights.add(target.slot, path.scale(), path.weight(), path.denominator());
            } while (table.hasCountedTargets() && path.advance(floor));
            meter.charge(table.creaturesHeld() / 2);
        } while (path.advance(0));
        Natural passes = state.step == plan.first().size() ? weights.total() : Natural.ZERO;
        return Edges.reduced(targets.toArray(new Node[0]), weights.toArray(), passes, weights.total(), meter);
    }

    /** Returns where a state leads that play can never get away from: nowhere, unless it is a fight's, which is undecided. */
    @SuppressWarnings("unchecked") // Every state of this graph was made here.
    Node stalemate(Node node, Node endless) {
        return FightRule.in(plan).isEmpty() ? endless : ending(((State<S>) node).scene.asEnding());
    }

    private Node ending(Ending<S> ending) {
        Object value = Objects.requireNonNull(measure.read(ending), "a measure's value");
        Node node = endings.get(value);
        if (node == null) {
            context.meter.charge(WorkMeter.PER_STATE);
            node = new Node();
            endings.put(value, node);
        }
        return node;
    }

    @SuppressWarnings("ReferenceEquality") // Only the very same base lets the hash be kept up.
    private Node following(State<S> state, AbstractTable<S> table) {
        SceneState<S> scene = table.scene();
        boolean rebased = table.base() != state.scene;
        int hash = rebased ? scene.hashCode() : state.sceneHash;
        int changed = rebased ? scene.size() : 0;
        int effects = 0;
        for (SheetChange<S> change = table.changes(); change != null && !rebased; change = change.nextChanged) {
            hash += SceneState.hashOf(change.sheet, change.place) - SceneState.hashOf(change.original, change.place);
            changed += change.sheet == null ? 0 : 1;
            effects += change.currentEffects().size();
        }
        context.meter.charge(changed * (1L + sheetUnits / 64) + effects / 4 + scene.size() / 16);
        int step = state.step + 1 == plan.first().size() + plan.steps().size()
                ? plan.first().size()
                : state.step + 1;
        return interned(
                new State<>(
                        scene,
                        hash,
                        step,
                        table.players == null ? 0 : table.players.unused().size()),
                changed,
                effects);
    }

    private Node interned(State<S> state, int changedSheets, int effects) {
        State<S> known = states.putIfAbsent(state, state);
        if (known != null) {
            return known;
        }
        if (states.size() % STATES_BETWEEN_WEIGHINGS == 0) {
            weigh(state.scene);
        }
        context.meter.charge(WorkMeter.PER_STATE
                + changedSheets * sheetUnits
                + (long) effects * WorkMeter.PER_EFFECT
                + (state.scene.fight().isEmpty() ? 0 : WorkMeter.PER_EDGE * 2 + state.scene.size() / 2));
        return state;
    }

    /** A sheet may hold lists of any length, so now and then one is measured, and the rest are charged as the largest. */
    private void weigh(SceneState<S> scene) {
        S sheet = scene.size() == 0 ? null : scene.sheetAt(states.size() / STATES_BETWEEN_WEIGHINGS % scene.size());
        if (sheet != null) {
            Rulebook<S> rules = scene.rulebook();
            sheetUnits = Math.max(sheetUnits, sizeOf(rules.sheetKind().write(sheet.withEffects(Effects.NONE), rules)));
        }
    }

    private static long sizeOf(@Nullable Object data) {
        Collection<?> parts =
                data instanceof Map<?, ?> map ? map.values() : data instanceof List<?> list ? list : List.of();
        long size = 1;
        for (Object part : parts) {
            size += sizeOf(part);
        }
        return size;
    }
}
