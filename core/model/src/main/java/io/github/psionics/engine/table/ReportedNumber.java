package io.github.psionics.engine.table;

import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Tally;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One reported number, in a list that has the latest first. It is {@code value}, unless {@code pending} gives it. */
record ReportedNumber(
        Quantity quantity,
        long value,
        @Nullable Tally pending,
        @Nullable ReportedNumber earlier) {
    static long find(@Nullable ReportedNumber latest, Quantity quantity) {
        for (ReportedNumber report = latest; report != null; report = report.earlier) {
            if (report.quantity.equals(quantity)) {
                return report.pending == null ? report.value : report.pending.get();
            }
        }
        return 0;
    }

    static Map<Quantity, Long> all(@Nullable ReportedNumber latest) {
        Deque<ReportedNumber> inOrder = new ArrayDeque<>();
        for (ReportedNumber report = latest; report != null; report = report.earlier) {
            inOrder.addFirst(report);
        }
        Map<Quantity, Long> values = new LinkedHashMap<>();
        inOrder.forEach(report -> values.put(report.quantity, report.value));
        return Collections.unmodifiableMap(values);
    }
}
