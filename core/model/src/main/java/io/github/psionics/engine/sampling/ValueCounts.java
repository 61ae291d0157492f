package io.github.psionics.engine.sampling;

import java.util.HashMap;
import java.util.Map;

/** How often one thread has seen each value of one measure. */
final class ValueCounts {
    // A double counts exactly as far as any simulation goes, and unlike a long it is cheap in JavaScript.
    private final Map<Object, double[]> counts = new HashMap<>();

    void add(Object value) {
        double[] count = counts.get(value);
        if (count == null) {
            count = new double[1];
            counts.put(value, count);
        }
        count[0]++;
    }

    void addTo(Map<Object, Long> total) {
        counts.forEach((value, count) -> total.merge(value, (long) count[0], Long::sum));
    }
}
