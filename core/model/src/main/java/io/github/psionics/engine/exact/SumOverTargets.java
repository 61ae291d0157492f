package io.github.psionics.engine.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How each member of a crowd can fare, and from that the joint distribution of sums over them. */
final class SumOverTargets<T> {
    private final WorkMeter meter;
    private final Map<T, Integer> kinds = new LinkedHashMap<>();
    private final List<Member> members = new ArrayList<>();
    private final Map<List<List<Long>>, Joint> joints = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Member(int[] kinds, Natural[] weights, Natural total) {}

    /**
     * An amount as {@code base + step * pattern[kind]}. Amounts that differ only in base and step, as full and half
     * damage do from one damage roll to the next, share a pattern and so share one convolution.
     */
    record Scale(long base, long step, List<Long> pattern) {}

    /** The possible sums of some patterns, a row for each combination. */
    static final class Joint {
        private final List<List<Long>> patterns;
        private final long[][] rows;
        private final Natural[] weights;
        private final Natural total;

        Joint(List<List<Long>> patterns, long[][] rows, Natural[] weights, Natural total) {
            this.patterns = patterns;
            this.rows = rows;
            this.weights = weights;
            this.total = total;
        }

        Fork open(ForkPath trail) {
            return trail.open(weights, 0, weights.length, total, null);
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
        Arrays.setAll(indexes, way -> kinds.computeIfAbsent(cases.values().get(way), unseen -> kinds.size()));
        members.add(new Member(indexes, cases.weights(), cases.total()));
    }

    Scale scale(ToLongFunction<T> amount) {
        long[] amounts = new long[kinds.size()];
        kinds.forEach((value, kind) -> amounts[kind] = amount.applyAsLong(value));
        Natural divisor = Natural.ZERO;
        long sign = 0;
        for (long each : amounts) {
            long difference = Math.subtractExact(each, amounts[0]);
            divisor = divisor.gcd(Natural.of(Math.absExact(difference)));
            sign = sign == 0 ? Long.signum(difference) : sign;
        }
        long step = sign * divisor.toLong();
        List<Long> pattern = new ArrayList<>(amounts.length);
        for (long each : amounts) {
            pattern.add(step == 0 ? 0 : (each - amounts[0]) / step);
        }
        return new Scale(amounts[0], step, pattern);
    }

    Joint joint(List<Scale> scales) {
        List<List<Long>> patterns = new ArrayList<>();
        for (Scale scale : scales) {
            if (scale.step != 0 && !patterns.contains(scale.pattern)) {
                patterns.add(scale.pattern);
            }
        }
        return joints.computeIfAbsent(patterns, this::convolve);
    }

    private Joint convolve(List<List<Long>> patterns) {
        Map<Sums, Natural> ways = Map.of(new Sums(new long[patterns.size()]), Natural.ONE);
        Natural total = Natural.ONE;
        for (Member member : members) {
            meter.charge((long) ways.size() * member.kinds.length * (2 + total.extraWords() / 8));
            Map<Sums, Natural> more = new LinkedHashMap<>();
            for (Map.Entry<Sums, Natural> soFar : ways.entrySet()) {
                for (int way = 0; way < member.kinds.length; way++) {
                    Sums sums = soFar.getKey().plus(patterns, member.kinds[way]);
                    more.merge(sums, soFar.getValue().times(member.weights[way]), Natural::plus);
                }
            }
            meter.charge(Math.max(0, more.size() - ways.size()) * (WorkMeter.PER_STATE + 2L * total.extraWords()));
            ways = more;
            total = total.times(member.total);
        }
        long[][] rows = ways.keySet().stream().map(Sums::values).toArray(long[][]::new);
        return new Joint(patterns, rows, ways.values().toArray(new Natural[0]), total);
    }

    @SuppressWarnings("ArrayRecordComponent") // Compared by content, below.
    private record Sums(long[] values) {
        Sums plus(List<List<Long>> patterns, int kind) {
            long[] more = values.clone();
            for (int column = 0; column < more.length; column++) {
                more[column] = Math.addExact(more[column], patterns.get(column).get(kind));
            }
            return new Sums(more);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Sums sums && Arrays.equals(values, sums.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }
    }
}
