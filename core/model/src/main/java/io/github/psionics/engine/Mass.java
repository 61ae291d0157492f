package io.github.psionics.engine;

/** An amount of chance, as a numerator over one of the denominators that a {@link Flow} has had. */
final class Mass extends Accumulator {
    int generation;

    Mass(int generation) {
        this.generation = generation;
    }
}
