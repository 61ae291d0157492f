package io.github.psionics.engine;

import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Tally;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One reported number, in a list that has the latest first. It is {@code value}, unless {@code pending} gives it. */
record Report(
        Quantity quantity,
        long value,
        @Nullable Tally pending,
        @Nullable Report earlier) {
    static long find(@Nullable Report latest, Quantity quantity) {
        for (Report report = latest; report != null; report = report.earlier) {
            if (report.quantity.equals(quantity)) {
                return report.pending == null ? report.value : report.pending.get();
            }
        }
        return 0;
    }

    static Map<Quantity, Long> all(@Nullable Report latest) {
        Deque<Report> inOrder = new ArrayDeque<>();
        for (Report report = latest; report != null; report = report.earlier) {
            inOrder.addFirst(report);
        }
        Map<Quantity, Long> values = new LinkedHashMap<>();
        inOrder.forEach(report -> values.put(report.quantity, report.value));
        return Collections.unmodifiableMap(values);
    }
}
