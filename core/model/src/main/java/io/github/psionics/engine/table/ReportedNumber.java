package io.github.psionics.engine.table;

import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Tally;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One reported number, in a list that has the latest first. */
class ReportedNumber {
    private final Quantity quantity;
    private final long value;
    private final @Nullable ReportedNumber earlier;

    ReportedNumber(Quantity quantity, long value, @Nullable ReportedNumber earlier) {
        this.quantity = quantity;
        this.value = value;
        this.earlier = earlier;
    }

    /** Returns a number that is worked out only when it is read. */
    static ReportedNumber pending(Quantity quantity, Tally tally, @Nullable ReportedNumber earlier) {
        return new ReportedNumber(quantity, 0, earlier) {
            @Override
            long value() {
                return tally.get();
            }
        };
    }

    long value() {
        return value;
    }

    static long find(@Nullable ReportedNumber latest, Quantity quantity) {
        for (ReportedNumber report = latest; report != null; report = report.earlier) {
            if (report.quantity.equals(quantity)) {
                return report.value();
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
        inOrder.forEach(report -> values.put(report.quantity, report.value()));
        return Collections.unmodifiableMap(values);
    }
}
