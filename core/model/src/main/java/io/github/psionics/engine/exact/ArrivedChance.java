package io.github.psionics.engine.exact;

/** An amount of chance, as a numerator over one of the denominators that a {@link ChanceFlow} has had. */
final class ArrivedChance extends SumOfProducts {
    int generation;

    ArrivedChance(int generation) {
        this.generation = generation;
    }
}
