package io.github.psionics.engine.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The distinct values that something can come to, in the order first met, with their weights. */
final class WeightedValues<T> {
    private final Map<T, Integer> slots = new HashMap<>();
    private final List<T> values = new ArrayList<>();
    private final Weights weights;

    WeightedValues(WorkMeter meter) {
        this.weights = new Weights(meter);
    }

    void add(T value, Natural scale, Natural weight, Natural denominator) {
        Integer slot = slots.putIfAbsent(value, values.size());
        weights.add(slot == null ? values.size() : slot, scale, weight, denominator);
        if (slot == null) {
            values.add(value);
        }
    }

    List<T> values() {
        return values;
    }

    Natural[] weights() {
        return weights.toArray();
    }

    Natural total() {
        return weights.total();
    }
}
