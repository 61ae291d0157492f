package io.github.psionics.engine.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How each of many targets can fare, and from that the joint distribution of sums over them. */
final class SumOverTargets<T> {
    private final WorkMeter meter;

    /** The distinct ways in which a target can fare. Everything else refers to one by its index here. */
    private final List<T> fates = new ArrayList<>();

    private final Map<T, Integer> fateIndexes = new HashMap<>();
    private final List<Member> members = new ArrayList<>();
    private final Map<List<Longs>, Joint> joints = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Member(int[] fates, Natural[] weights, Natural total) {}

    /**
     * An amount as {@code base + step * pattern[fate]}. Amounts that differ only in base and step, as full and half
     * damage do from one damage roll to the next, share a pattern and so share one convolution.
     */
    record Scale(long base, long step, Longs pattern) {}

    /** Some numbers, as a key. */
    @SuppressWarnings("ArrayRecordComponent") // Compared by content, below.
    record Longs(long[] values) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Longs that && Arrays.equals(values, that.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }
    }

    /** The possible sums of some patterns, a row for each combination. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Joint(List<Longs> patterns, long[][] rows, Natural[] weights, Natural total) {
        Fork open(ForkPath path) {
            return path.open(weights, 0, weights.length, total, null);
        }

        /** Returns -1 if the pattern is not among these. A constant amount has no need of a column. */
        int columnOf(Scale scale) {
            return scale.step == 0 ? 0 : patterns.indexOf(scale.pattern);
        }

        long at(int row, int column) {
            return patterns.isEmpty() ? 0 : rows[row][column];
        }
    }

    SumOverTargets(WorkMeter meter) {
        this.meter = meter;
    }

    int size() {
        return members.size();
    }

    void add(WeightedValues<T> cases) {
        int[] indexes = new int[cases.values().size()];
        for (int way = 0; way < indexes.length; way++) {
            T fate = cases.values().get(way);
            Integer known = fateIndexes.putIfAbsent(fate, fates.size());
            indexes[way] = known == null ? fates.size() : known;
            if (known == null) {
                fates.add(fate);
            }
        }
        members.add(new Member(indexes, cases.weights(), cases.total()));
    }

    Scale scale(ToLongFunction<T> amount) {
        long[] pattern = new long[fates.size()];
        long base = amount.applyAsLong(fates.get(0));
        long step = 0;
        for (int fate = 1; fate < pattern.length; fate++) {
            pattern[fate] = Math.subtractExact(amount.applyAsLong(fates.get(fate)), base);
            step = step == 0
                    ? pattern[fate]
                    : Long.signum(step) * Natural.gcd(Math.absExact(step), Math.absExact(pattern[fate]));
        }
        for (int fate = 1; fate < pattern.length && step != 0; fate++) {
            pattern[fate] /= step;
        }
        return new Scale(base, step, new Longs(pattern));
    }

    Joint joint(List<Scale> scales) {
        List<Longs> patterns = new ArrayList<>(scales.size());
        for (Scale scale : scales) {
            if (scale.step != 0 && !patterns.contains(scale.pattern)) {
                patterns.add(scale.pattern);
            }
        }
        Joint joint = joints.get(patterns);
        if (joint == null) {
            joint = convolve(patterns);
            joints.put(patterns, joint);
        }
        return joint;
    }

    /** Adds one member at a time. Rows are kept in order, so adding a member is a merge of shifted copies. */
    private Joint convolve(List<Longs> patterns) {
        List<Row> rows = List.of(new Row(new long[patterns.size()], Natural.ONE));
        Natural total = Natural.ONE;
        for (Member member : members) {
            meter.charge((long) rows.size() * member.fates.length * (2 + total.extraWords() / 8));
            List<Row> more = List.of();
            for (int way = 0; way < member.fates.length; way++) {
                List<Row> merged = merged(more, rows, patterns, member.fates[way], member.weights[way]);
                meter.charge(more.size() / 8
                        + Math.max(0, merged.size() - Math.max(more.size(), rows.size()))
                                * (WorkMeter.PER_STATE + 2L * total.extraWords()));
                more = merged;
            }
            rows = more;
            total = total.times(member.total);
        }
        long[][] sums = new long[rows.size()][];
        Natural[] weights = new Natural[sums.length];
        for (int row = 0; row < sums.length; row++) {
            sums[row] = rows.get(row).sums;
            weights[row] = rows.get(row).weight;
        }
        return new Joint(patterns, sums, weights, total);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Row(long[] sums, Natural weight) {}

    private static List<Row> merged(List<Row> soFar, List<Row> rows, List<Longs> patterns, int fate, Natural weight) {
        List<Row> merged = new ArrayList<>(soFar.size() + rows.size());
        int next = 0;
        for (Row row : rows) {
            long[] sums = row.sums.clone();
            for (int column = 0; column < sums.length; column++) {
                sums[column] = Math.addExact(sums[column], patterns.get(column).values[fate]);
            }
            while (next < soFar.size() && compare(soFar.get(next).sums, sums) < 0) {
                merged.add(soFar.get(next++));
            }
            Natural ways = row.weight.times(weight);
            boolean same = next < soFar.size() && compare(soFar.get(next).sums, sums) == 0;
            merged.add(new Row(sums, same ? ways.plus(soFar.get(next++).weight) : ways));
        }
        merged.addAll(soFar.subList(next, soFar.size()));
        return merged;
    }

    private static int compare(long[] left, long[] right) {
        for (int column = 0; column < left.length; column++) {
            if (left[column] != right[column]) {
                return Long.compare(left[column], right[column]);
            }
        }
        return 0;
    }
}
