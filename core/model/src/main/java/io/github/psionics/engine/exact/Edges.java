package io.github.psionics.engine.exact;

/**
 * Where one state leads.
 *
 * @param weights the weight of each target, out of {@code total}
 * @param passes the mean number of passes begun on the way, out of {@code total}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Edges(Node[] targets, Natural[] weights, Natural passes, Natural total) {
    static Edges to(Node target) {
        return new Edges(new Node[] {target}, new Natural[] {Natural.ONE}, Natural.ZERO, Natural.ONE);
    }

    /** Returns the edges in lowest terms, which keeps the graph's common denominator small. It reuses the arrays. */
    static Edges reduced(Node[] targets, Natural[] weights, Natural passes, Natural total, WorkMeter meter) {
        meter.chargeReductions(2, total.extraWords());
        Natural common = total.gcd(passes);
        for (int edge = 0; edge < weights.length && !common.isOne(); edge++) {
            common = weights[edge].gcd(common);
        }
        for (int edge = 0; edge < weights.length && !common.isOne(); edge++) {
            weights[edge] = weights[edge].over(common);
        }
        return new Edges(targets, weights, passes.over(common), total.over(common));
    }
}
