package io.github.psionics.engine.exact;

import java.util.Arrays;

/** Adds up fractions in numbered slots, over one common denominator. */
final class Weights {
    private final WorkMeter meter;
    private SumOfProducts[] slots = new SumOfProducts[16];
    private int size;
    private Natural total = Natural.ONE;
    // Paths come in runs that share a fork, and so a scale and a denominator.
    private Natural lastScale = Natural.ONE;
    private Natural lastDenominator = Natural.ONE;
    private Natural lastFactor = Natural.ONE;

    Weights(WorkMeter meter) {
        this.meter = meter;
    }

    /** Adds {@code scale * weight / denominator} to a slot that exists, or to the next new one. */
    @SuppressWarnings("ReferenceEquality") // Identity is only a shortcut.
    void add(int slot, Natural scale, Natural weight, Natural denominator) {
        if (scale != lastScale || denominator != lastDenominator) {
            lastScale = scale;
            lastFactor = scale.times(widenFor(denominator));
        }
        if (total.toLong() < 0) {
            meter.chargeProducts(1, weight.extraWords(), lastFactor.extraWords());
        }
        if (slot == size) {
            meter.charge(WorkMeter.PER_EDGE + total.extraWords());
            slots = size == slots.length ? Arrays.copyOf(slots, size * 2) : slots;
            slots[size++] = new SumOfProducts();
        }
        slots[slot].addProduct(weight, lastFactor);
    }

    /** Makes the total a multiple of a denominator, and returns the multiple. */
    private Natural widenFor(Natural denominator) {
        lastDenominator = denominator;
        Natural multiple = total.over(denominator);
        meter.chargeProducts(2, total.extraWords(), denominator.extraWords());
        if (!multiple.times(denominator).equals(total)) {
            meter.chargeReductions(1, Math.min(total.extraWords(), denominator.extraWords()));
            Natural growth = denominator.over(total.gcd(denominator));
            meter.chargeProducts(size, total.extraWords(), growth.extraWords());
            for (int slot = 0; slot < size; slot++) {
                slots[slot].multiply(growth);
            }
            total = total.times(growth);
            multiple = total.over(denominator);
        }
        return multiple;
    }

    Natural total() {
        return total;
    }

    Natural[] toArray() {
        Natural[] values = new Natural[size];
        Arrays.setAll(values, slot -> slots[slot].value());
        return values;
    }
}
