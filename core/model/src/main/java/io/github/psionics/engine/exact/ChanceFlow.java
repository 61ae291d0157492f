package io.github.psionics.engine.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Moves chance along edges in whole numbers. All of it shares one denominator, which grows only when some amount will
 * not divide; amounts over an older denominator catch up when they are next touched. No fraction is ever reduced.
 */
final class ChanceFlow {
    private final WorkMeter meter;
    private final List<Natural> denominators = new ArrayList<>(List.of(Natural.ONE));
    private final Map<Integer, Natural> catchUps = new HashMap<>();
    private final Node passes = new Node();

    ChanceFlow(Node start, WorkMeter meter) {
        this.meter = meter;
        add(start, Natural.ONE, Natural.ONE);
    }

    Natural denominator() {
        return denominators.get(generation());
    }

    private int generation() {
        return denominators.size() - 1;
    }

    /** Returns the numerator of the chance that rests at a node. */
    Natural at(Node node) {
        return node.arrived == null ? Natural.ZERO : current(node.arrived).value();
    }

    /** Returns the numerator of the mean number of passes begun. */
    Natural passes() {
        return at(passes);
    }

    /** Takes the chance off a node, so that it can be spread while more arrives there. */
    static ArrivedChance lift(Node node) {
        ArrivedChance arrived = Objects.requireNonNull(node.arrived);
        node.arrived = null;
        return arrived;
    }

    /** Spreads chance along edges, and tells {@code reached} of each target that held none. */
    void spread(ArrivedChance arrived, Edges edges, Consumer<Node> reached) {
        Natural amount = current(arrived).value();
        Natural unit = amount.over(edges.total());
        Natural remainder = amount.minus(unit.times(edges.total()));
        if (!remainder.isZero()) {
            meter.chargeReductions(1, edges.total().extraWords());
            Natural growth = edges.total().over(edges.total().gcd(remainder));
            unit = amount.times(growth).over(edges.total());
            meter.charge(WorkMeter.PER_EDGE + denominator().extraWords());
            denominators.add(denominator().times(growth));
            catchUps.clear();
            catchUps.put(generation() - 1, growth);
        }
        meter.chargeProducts(
                edges.targets().length + 8L, unit.extraWords(), edges.total().extraWords());
        for (int edge = 0; edge < edges.targets().length; edge++) {
            Node target = edges.targets()[edge];
            if (target.arrived == null) {
                reached.accept(target);
            }
            add(target, unit, edges.weights()[edge]);
        }
        if (!edges.passes().isZero()) {
            add(passes, unit, edges.passes());
        }
    }

    private void add(Node node, Natural unit, Natural weight) {
        if (node.arrived == null) {
            meter.charge(unit.extraWords() / 2);
            node.arrived = new ArrivedChance(generation());
        }
        current(node.arrived).addProduct(unit, weight);
    }

    private ArrivedChance current(ArrivedChance arrived) {
        if (arrived.generation < generation()) {
            Natural factor = catchUps.computeIfAbsent(arrived.generation, old -> {
                Natural then = denominators.get(old);
                meter.chargeProducts(4, then.extraWords(), denominator().extraWords() - then.extraWords());
                return denominator().over(then);
            });
            meter.chargeProducts(1, denominator().extraWords(), factor.extraWords());
            arrived.multiply(factor);
            arrived.generation = generation();
        }
        return arrived;
    }
}
