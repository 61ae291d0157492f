package io.github.psionics.engine.exact;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Orders a graph so that chance only ever flows forward, solving each cycle on the way. */
final class Cycles {
    private final StateGraph<?> graph;
    private final Node endless;
    private final WorkMeter meter;
    private final List<Node> latestFirst = new ArrayList<>();
    private final Deque<Node> stack = new ArrayDeque<>();
    private int visited;

    private static final class Visit {
        final Node node;
        final Node[] targets;
        int next;

        Visit(Node node, Node[] targets) {
            this.node = node;
            this.targets = targets;
        }
    }

    private Cycles(StateGraph<?> graph, Node endless, WorkMeter meter) {
        this.graph = graph;
        this.endless = endless;
        this.meter = meter;
    }

    /** Returns every state, each with edges that lead only to later ones, to endings, or to {@code endless}. */
    static List<Node> inOrder(StateGraph<?> graph, Node endless, WorkMeter meter) {
        Cycles cycles = new Cycles(graph, endless, meter);
        if (graph.start instanceof StateGraph.State) {
            cycles.search();
        }
        Collections.reverse(cycles.latestFirst);
        return cycles.latestFirst;
    }

    /** Tarjan's strongly connected components, on a stack of our own because graphs are deep. */
    private void search() {
        Deque<Visit> visits = new ArrayDeque<>();
        visits.push(enter(graph.start));
        while (!visits.isEmpty()) {
            Visit visit = visits.getFirst();
            Node node = visit.node;
            if (visit.next < visit.targets.length) {
                Node target = visit.targets[visit.next++];
                if (target.onStack) {
                    node.lowLink = Math.min(node.lowLink, target.order);
                } else if (target.order == Node.UNVISITED && target instanceof StateGraph.State) {
                    visits.push(enter(target));
                }
                continue;
            }
            visits.pop();
            if (node.lowLink == node.order) {
                close(node);
            } else {
                Node parent = visits.getFirst().node;
                parent.lowLink = Math.min(parent.lowLink, node.lowLink);
            }
        }
    }

    private Visit enter(Node node) {
        node.order = visited++;
        node.lowLink = node.order;
        node.onStack = true;
        stack.push(node);
        return new Visit(node, graph.edgesOf(node).targets());
    }

    @SuppressWarnings("ReferenceEquality") // States are interned.
    private void close(Node root) {
        List<Node> component = new ArrayList<>();
        do {
            component.add(stack.pop());
        } while (component.get(component.size() - 1) != root);
        boolean cyclic = false;
        boolean leaves = false;
        for (Node node : component) {
            for (Node target : graph.edgesOf(node).targets()) {
                cyclic |= target.onStack;
                leaves |= !target.onStack;
            }
        }
        for (int place = 0; place < component.size(); place++) {
            component.get(place).order = place;
        }
        for (int place = 0; cyclic && place < component.size(); place++) {
            component.get(place).edges =
                    leaves ? forwardOnly(component.get(place)) : Edges.to(graph.stalemate(root, endless));
        }
        for (int place = component.size() - 1; place >= 0; place--) {
            component.get(place).onStack = false;
            latestFirst.add(component.get(place));
        }
    }

    /**
     * One row of Gaussian elimination. Each edge to an earlier state of the cycle is replaced by that state's own
     * edges, which already lead forward, and the chance of coming straight back is divided out.
     */
    private Edges forwardOnly(Node node) {
        Edges edges = graph.edgesOf(node);
        for (int back = earliest(edges, node); back >= 0; back = earliest(edges, node)) {
            Node through = edges.targets()[back];
            edges = through.order == node.order
                    ? withoutLoop(edges, back)
                    : bypassing(edges, back, graph.edgesOf(through));
        }
        return edges;
    }

    private static int earliest(Edges edges, Node node) {
        int earliest = -1;
        int order = node.order;
        for (int edge = 0; edge < edges.targets().length; edge++) {
            Node target = edges.targets()[edge];
            if (target.onStack && target.order <= order) {
                earliest = edge;
                order = target.order;
            }
        }
        return earliest;
    }

    private Edges withoutLoop(Edges edges, int loop) {
        Natural total = edges.total().minus(edges.weights()[loop]);
        return Edges.reduced(
                without(edges.targets(), loop), without(edges.weights(), loop), edges.passes(), total, meter);
    }

    private static <T> T[] without(T[] all, int index) {
        T[] rest = Arrays.copyOf(all, all.length - 1);
        System.arraycopy(all, index + 1, rest, index, rest.length - index);
        return rest;
    }

    private Edges bypassing(Edges edges, int bypassed, Edges onward) {
        int count = edges.targets().length + onward.targets().length;
        meter.charge((long) count * (WorkMeter.PER_EDGE + edges.total().extraWords()));
        meter.chargeProducts(
                4L * count, edges.total().extraWords(), onward.total().extraWords());
        Map<Node, Natural> merged = new HashMap<>();
        List<Node> targets = new ArrayList<>(Arrays.asList(without(edges.targets(), bypassed)));
        for (int edge = 0; edge < edges.targets().length; edge++) {
            merged.put(edges.targets()[edge], edges.weights()[edge].times(onward.total()));
        }
        Natural through = edges.weights()[bypassed];
        for (int edge = 0; edge < onward.targets().length; edge++) {
            if (!merged.containsKey(onward.targets()[edge])) {
                targets.add(onward.targets()[edge]);
            }
            merged.merge(onward.targets()[edge], through.times(onward.weights()[edge]), Natural::plus);
        }
        return Edges.reduced(
                targets.toArray(new Node[0]),
                targets.stream().map(merged::get).toArray(Natural[]::new),
                edges.passes().times(onward.total()).plus(through.times(onward.passes())),
                edges.total().times(onward.total()),
                meter);
    }
}
