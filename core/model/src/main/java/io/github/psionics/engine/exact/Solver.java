package io.github.psionics.engine.exact;

import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.built.ImmutableForecast;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.UntrackedCreature;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Policy;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.numbers.fraction.BigFraction;

/** Answers one question of exact odds. */
public final class Solver<S extends Sheet<S>> {
    private final SceneState<S> scene;
    private final Plan<S> plan;
    private final Policy<S> policy;
    private final SolverContext context;

    private record Solution<T>(Distribution<T> distribution, Natural passes, Natural endless, Natural denominator) {
        Forecast toForecast(List<? extends Measure<?, ?>> measures, List<Distribution<Object>> distributions) {
            BigInteger all = denominator.toBigInteger();
            return ImmutableForecast.builder()
                    .measures(measures)
                    .distributions(distributions)
                    .meanRepeats(Option.when(endless.isZero(), () -> BigFraction.of(passes.toBigInteger(), all)))
                    .endlessChance(BigFraction.of(endless.toBigInteger(), all))
                    .build();
        }
    }

    private Solver(Scene<S> scene, Plan<S> plan, Policy<S> policy, Budget budget) {
        this.scene = (SceneState<S>) scene;
        this.plan = plan;
        this.policy = policy;
        this.context = new SolverContext(budget);
    }

    /** Returns the distribution of one measure. */
    public static <S extends Sheet<S>, T> Distribution<T> distribution(
            Scene<S> scene, Plan<S> plan, Policy<S> policy, Budget budget, Measure<? super S, T> measure) {
        return new Solver<>(scene, plan, policy, budget).solve(measure, true).distribution;
    }

    /** Returns the distributions of several measures: from one joint pass, unless some step has many targets. */
    public static <S extends Sheet<S>> Forecast forecast(
            Scene<S> scene,
            Plan<S> plan,
            Policy<S> policy,
            Budget budget,
            List<? extends Measure<? super S, ?>> measures) {
        Solver<S> solver = new Solver<>(scene, plan, policy, budget);
        List<Distribution<Object>> distributions = new ArrayList<>();
        Solution<List<Object>> solution;
        try {
            solution = solver.solve(together(measures), measures.size() < 2);
            for (int index = 0; index < measures.size(); index++) {
                int column = index;
                distributions.add(solution.distribution.map(values -> values.get(column)));
            }
        } catch (StateGraph.ManyTargetsFound found) {
            do {
                solution = solver.solve(together(List.of(measures.get(distributions.size()))), true);
                distributions.add(solution.distribution.map(values -> values.get(0)));
            } while (distributions.size() < measures.size());
        }
        // Whoever asks for a forecast goes on to write every chance in lowest terms.
        int rows = distributions.stream()
                .mapToInt(distribution -> distribution.values().size())
                .sum();
        solver.context.meter.chargeReductions(rows + 1L, solution.denominator.extraWords());
        return solution.toForecast(measures, distributions);
    }

    private static <S> Measure<S, List<Object>> together(List<? extends Measure<? super S, ?>> measures) {
        return ending -> {
            Object[] values = new Object[measures.size()];
            Arrays.setAll(values, index -> measures.get(index).read(ending));
            return Arrays.asList(values);
        };
    }

    /** Hopes that nothing reads any one of many targets, and starts again with each one that turns out to be read. */
    private <T> Solution<T> solve(Measure<? super S, T> measure, boolean mayCountTargets) {
        context.tracked.clear();
        while (true) {
            try {
                return attempt(new StateGraph<>(scene, plan, policy, measure, mayCountTargets, context));
            } catch (UntrackedCreature read) {
                if (!context.tracked.addAll(read.names.stream().map(Names::fold).toList())) {
                    // The scene came from a tactic or a policy, so it is the question around this one that must track
                    // more.
                    throw read;
                }
            }
        }
    }

    @SuppressWarnings("unchecked") // The graph's endings are keyed by the measure's values.
    private <T> Solution<T> attempt(StateGraph<S> graph) {
        WorkMeter meter = context.meter;
        ChanceFlow flow = new ChanceFlow(graph.start, meter);
        Node endless = new Node();
        if (plan.isUnbounded()) {
            for (Node state : Cycles.inOrder(graph, endless, meter)) {
                // A state in a cycle may be bypassed altogether.
                if (state.arrived != null) {
                    flow.spread(ChanceFlow.lift(state), graph.edgesOf(state), reached -> {});
                }
                state.edges = null;
            }
        } else {
            stepByStep(graph, flow);
        }
        Map<T, BigInteger> weights = new LinkedHashMap<>();
        graph.endings()
                .forEach((value, node) -> weights.put((T) value, flow.at(node).toBigInteger()));
        Distribution<T> distribution =
                Distribution.of(weights, flow.denominator().toBigInteger());
        return new Solution<>(distribution, flow.passes(), flow.at(endless), flow.denominator());
    }

    private void stepByStep(StateGraph<S> graph, ChanceFlow flow) {
        List<Node> layer = graph.start instanceof StateGraph.State ? List.of(graph.start) : List.of();
        for (long left = plan.mostSteps(); !layer.isEmpty(); left--) {
            List<ArrivedChance> lifted = new ArrayList<>(layer.size());
            layer.forEach(state -> lifted.add(ChanceFlow.lift(state)));
            List<Node> next = new ArrayList<>();
            Consumer<Node> reached = node -> {
                if (node instanceof StateGraph.State) {
                    next.add(node);
                }
            };
            for (int index = 0; index < layer.size(); index++) {
                Node state = layer.get(index);
                flow.spread(lifted.get(index), left == 1 ? graph.explore(state, true) : graph.edgesOf(state), reached);
            }
            layer = next;
        }
    }
}
