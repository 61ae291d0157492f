package io.github.psionics.engine;

import java.util.Arrays;

/** Adds up fractions in numbered slots, over one common denominator. */
final class Weights {
    private final Meter meter;
    private Natural[] slots = new Natural[16];
    private int size;
    private Natural total = Natural.ONE;
    // Paths come in runs that share a denominator.
    private Natural lastDenominator = Natural.ONE;
    private Natural lastFactor = Natural.ONE;

    Weights(Meter meter) {
        this.meter = meter;
    }

    /** Adds to a slot that exists, or to the next new one. */
    void add(int slot, Natural numerator, Natural denominator) {
        if (!denominator.equals(lastDenominator)) {
            widenFor(denominator);
        }
        Natural scaled = numerator.times(lastFactor);
        if (total.extraWords() > 0) {
            meter.chargeProducts(2, numerator.extraWords(), lastFactor.extraWords());
        }
        if (slot < size) {
            slots[slot] = slots[slot].plus(scaled);
            return;
        }
        meter.charge(Meter.PER_EDGE + total.extraWords());
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, size * 2);
        }
        slots[size++] = scaled;
    }

    private void widenFor(Natural denominator) {
        lastDenominator = denominator;
        lastFactor = total.over(denominator);
        meter.chargeProducts(2, total.extraWords(), denominator.extraWords());
        if (!lastFactor.times(denominator).equals(total)) {
            meter.chargeReductions(1, Math.min(total.extraWords(), denominator.extraWords()));
            Natural growth = denominator.over(total.gcd(denominator));
            meter.chargeProducts(size, total.extraWords(), growth.extraWords());
            for (int slot = 0; slot < size; slot++) {
                slots[slot] = slots[slot].times(growth);
            }
            total = total.times(growth);
            lastFactor = total.over(denominator);
        }
    }

    int size() {
        return size;
    }

    Natural total() {
        return total;
    }

    Natural[] toArray() {
        return Arrays.copyOf(slots, size);
    }
}
