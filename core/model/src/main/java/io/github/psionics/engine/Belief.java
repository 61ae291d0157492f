package io.github.psionics.engine;

import java.util.function.IntFunction;

/**
 * What is still possible of a roll's natural value, given the answers so far.
 *
 * @param origin the value that index 0 of the weights stands for
 * @param weights the weight of each value; only those from {@code low} to {@code high} count
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and shared between beliefs for speed.
record Belief(int origin, Natural[] weights, int low, int high, Natural total) {
    static Belief of(int origin, Natural[] weights) {
        return of(origin, weights, origin, origin + weights.length - 1);
    }

    private static Belief of(int origin, Natural[] weights, int from, int to) {
        int low = from;
        int high = to;
        while (low < high && weights[low - origin].isZero()) {
            low++;
        }
        while (high > low && weights[high - origin].isZero()) {
            high--;
        }
        Natural total = Natural.ZERO;
        for (int value = low; value <= high; value++) {
            total = total.plus(weights[value - origin]);
        }
        return new Belief(origin, weights, low, high, total);
    }

    Natural weight(long value) {
        return value < low || value > high ? Natural.ZERO : weights[(int) value - origin];
    }

    Belief between(int from, int to) {
        return of(origin, weights, from, to);
    }

    /** Returns the belief after evidence whose weight depends on the value. */
    Belief weighed(IntFunction<Natural> evidence) {
        Natural[] weighed = new Natural[high - low + 1];
        for (int value = low; value <= high; value++) {
            weighed[value - low] = weight(value).times(evidence.apply(value));
        }
        return of(low, weighed);
    }
}
