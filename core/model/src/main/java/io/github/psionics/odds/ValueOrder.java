package io.github.psionics.odds;

import io.vavr.Tuple2;

/** Orders the values of a measure, so that no answer depends on hash order. */
final class ValueOrder {
    private ValueOrder() {}

    @SuppressWarnings("unchecked") // Both are of one comparable class.
    static int compare(Object left, Object right) {
        if (left instanceof Tuple2<?, ?> first && right instanceof Tuple2<?, ?> second) {
            int order = compare(first._1(), second._1());
            return order != 0 ? order : compare(first._2(), second._2());
        }
        if (!(left instanceof Comparable<?>) || !(right instanceof Comparable<?>)) {
            int order = Boolean.compare(right instanceof Comparable<?>, left instanceof Comparable<?>);
            return order != 0 ? order : left.toString().compareTo(right.toString());
        }
        return type(left) == type(right)
                ? ((Comparable<Object>) left).compareTo(right)
                : type(left).getName().compareTo(type(right).getName());
    }

    private static Class<?> type(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }
}
