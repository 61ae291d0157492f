package io.github.psionics.engine.exact;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is still possible of a roll's natural value, given the answers so far. Within one question of odds the same
 * roll is asked the same thing in state after state, so it keeps the splits that were made of it.
 */
final class NarrowedRoll {
    /** The value that index 0 of the weights stands for. */
    final int origin;
    /** The weight of each value; only those from {@code low} to {@code high} count. */
    final Natural[] weights;

    final int low;
    final int high;
    final Natural total;

    private @Nullable Map<Question, Split> splits;

    /** The narrowed rolls that the answers to one question lead to, with their weights out of {@code total}. */
    static final class Split {
        final NarrowedRoll[] ways;
        final Natural[] weights;
        final Natural total;

        Split(Natural total, NarrowedRoll... ways) {
            this.ways = ways;
            this.total = total;
            this.weights = new Natural[ways.length];
            Arrays.setAll(weights, way -> ways[way].total);
        }
    }

    /** The sorts of question. */
    private enum Topic {
        AT_LEAST,
        LEAD,
        MARGIN
    }

    private record Question(Topic topic, @Nullable DiceTotals opposing, long number) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Question that
                    && topic == that.topic
                    && number == that.number
                    && Objects.equals(opposing, that.opposing);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(number);
        }
    }

    NarrowedRoll(int origin, Natural... weights) {
        this(origin, weights, origin, origin + weights.length - 1);
    }

    private NarrowedRoll(int origin, Natural[] weights, int from, int to) {
        int first = from;
        int last = to;
        while (first < last && weights[first - origin].isZero()) {
            first++;
        }
        while (last > first && weights[last - origin].isZero()) {
            last--;
        }
        this.origin = origin;
        this.weights = weights;
        this.low = first;
        this.high = last;
        this.total = Natural.sum(weights, first - origin, last - origin + 1);
    }

    private Natural weight(long value) {
        return value < low || value > high ? Natural.ZERO : weights[(int) value - origin];
    }

    /** Returns what is possible after evidence whose weight depends on the value. */
    NarrowedRoll weighed(IntFunction<Natural> evidence) {
        Natural[] weighed = new Natural[high - low + 1];
        for (int value = low; value <= high; value++) {
            weighed[value - low] = weights[value - origin].times(evidence.apply(value));
        }
        return new NarrowedRoll(low, weighed);
    }

    /** Splits into below a value, and from it up. */
    Split at(int value, WorkMeter meter) {
        return kept(
                new Question(Topic.AT_LEAST, null, value),
                1,
                meter,
                () -> new Split(
                        total,
                        new NarrowedRoll(origin, weights, low, value - 1),
                        new NarrowedRoll(origin, weights, value, high)));
    }

    /** Splits into where an opposing throw is more than this one plus {@code edge}, and where it is not. */
    Split against(DiceTotals theirs, long edge, WorkMeter meter) {
        Natural all = theirs.all.total;
        return kept(
                new Question(Topic.LEAD, theirs, edge),
                2,
                meter,
                () -> new Split(
                        total.times(all),
                        weighed(value -> all.minus(theirs.atMost(value + edge))),
                        weighed(value -> theirs.atMost(value + edge))));
    }

    /** Splits by this value less an opposing throw, from the least difference up. */
    Split byMarginOver(DiceTotals theirs, WorkMeter meter) {
        long least = (long) low - theirs.all.high;
        int margins = Math.toIntExact(high - theirs.all.low - least + 1);
        return kept(new Question(Topic.MARGIN, theirs, 0), margins, meter, () -> {
            NarrowedRoll[] ways = new NarrowedRoll[margins];
            Arrays.setAll(ways, way -> weighed(value -> theirs.all.weight(value - least - way)));
            return new Split(total.times(theirs.all.total), ways);
        });
    }

    private Split kept(Question question, long copies, WorkMeter meter, Supplier<Split> make) {
        if (splits == null) {
            splits = new HashMap<>();
        }
        Split split = splits.get(question);
        if (split == null) {
            int words = total.extraWords() + (question.opposing == null ? 0 : question.opposing.all.total.extraWords());
            meter.charge(WorkMeter.PER_STATE + copies * (high - low + 2) * (WorkMeter.PER_EDGE + words));
            split = make.get();
            splits.put(question, split);
        }
        return split;
    }
}
