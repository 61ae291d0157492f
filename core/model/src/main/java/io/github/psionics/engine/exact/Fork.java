package io.github.psionics.engine.exact;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One point at which a run can go several ways, and the way that it is going now. */
final class Fork {
    final Natural denominator;
    /** What the rule learns along each way, kept so that a re-run need not work it out again. */
    final @Nullable Object learned;

    int way;

    private final Natural[] weights;
    private final int end;
    final Natural prefix;

    /**
     * @param weights the weight of each way from {@code first} up to {@code end}; those of 0 are never taken
     * @param prefix with {@code denominator}, turns a way's weight into the chance of the whole path
     */
    Fork(Natural[] weights, int first, int end, @Nullable Object learned, Natural prefix, Natural denominator) {
        this.weights = weights;
        this.end = end;
        this.learned = learned;
        this.prefix = prefix;
        this.denominator = denominator;
        this.way = first - 1;
        advance();
    }

    boolean advance() {
        do {
            way++;
        } while (way < end && weights[way].isZero());
        return way < end;
    }

    Natural weight() {
        return weights[way];
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
    }) // A re-run asks at the same fork for the same thing.
    <T> T learned() {
        return (T) Objects.requireNonNull(learned);
    }
}
