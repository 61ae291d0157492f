package io.github.psionics.engine;

/** An amount of chance, as a numerator over one of the denominators that a {@link Flow} has had. */
final class Mass {
    int generation;
    private Natural amount = Natural.ZERO;

    Mass(int generation) {
        this.generation = generation;
    }

    void addProduct(Natural unit, Natural weight) {
        amount = amount.plus(unit.times(weight));
    }

    void multiply(Natural factor) {
        amount = amount.times(factor);
    }

    Natural amount() {
        return amount;
    }
}
