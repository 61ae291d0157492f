package io.github.psionics.engine.exact;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The forks on the way to one ending of a rule. Re-running the rule after each {@link #advance} visits them all. */
final class ForkPath {
    private static final Natural[] CERTAIN = {Natural.ONE};

    private final WorkMeter meter;
    private Fork[] forks = new Fork[8];
    private int size;
    private int depth;

    ForkPath(WorkMeter meter) {
        this.meter = meter;
    }

    /** Returns the fork that an earlier run met here, or null if this is new ground and one must be opened. */
    @Nullable
    Fork retrace() {
        return depth < size ? forks[depth++] : null;
    }

    Fork open(Natural[] weights, int first, int end, Natural total, @Nullable Object learned) {
        Natural prefix = scale().times(weight());
        Natural denominator = denominator();
        // A narrowed roll's total is the weight of the way that narrowed it, so this mostly cancels.
        Natural common = prefix.extraWords() + total.extraWords() == 0 ? total.gcd(prefix) : Natural.ONE;
        meter.charge(WorkMeter.PER_RUN + 2L * denominator.extraWords() + total.extraWords());
        if (size == forks.length) {
            forks = Arrays.copyOf(forks, size * 2);
        }
        Fork fork = new Fork(weights, first, end, learned, prefix.over(common), denominator.times(total.over(common)));
        forks[size++] = fork;
        depth = size;
        return fork;
    }

    /** Returns a value that is made once for all the runs that get this far the same way. */
    <T> T remember(Supplier<T> make) {
        Fork fork = retrace();
        return (fork != null ? fork : open(CERTAIN, 0, 1, Natural.ONE, make.get())).learned();
    }

    /** Moves to the next path that differs only past {@code floor} forks, and rewinds to there; false if none is left. */
    boolean advance(int floor) {
        meter.charge(WorkMeter.PER_RUN + depth / 4);
        while (size > floor && !forks[size - 1].advance()) {
            size--;
        }
        depth = floor;
        return size > floor;
    }

    int depth() {
        return depth;
    }

    /** Checks that a finished run met every fork that the earlier ones did. */
    void requireRetraced() {
        if (depth != size) {
            throw new IllegalStateException("a rule took another course with the same dice, so it is not pure");
        }
    }

    /** The chance of the present path is its scale times its weight, over its denominator. */
    Natural scale() {
        return size == 0 ? Natural.ONE : forks[size - 1].prefix;
    }

    Natural weight() {
        return size == 0 ? Natural.ONE : forks[size - 1].weight();
    }

    Natural denominator() {
        return size == 0 ? Natural.ONE : forks[size - 1].denominator;
    }
}
