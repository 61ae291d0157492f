package io.github.psionics.cli.terminal;

import io.github.psionics.json.Json;
import io.github.psionics.plain.Names;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/** Numbers and plain data as people read them, the same in every locale. */
public final class Figures {
    private static final int LONGEST_FRACTION = 45;
    private static final int KEPT_DIGITS = 6;
    private static final int FEW = 5;

    private Figures() {}

    /** Only what is impossible shows as 0, and only what is certain as 100. */
    public static String percent(BigFraction chance) {
        String rounded =
                chance.multiply(100).bigDecimalValue(2, RoundingMode.HALF_UP).toPlainString();
        if (rounded.equals("0.00") && chance.signum() > 0) {
            return "<0.01%";
        }
        return rounded.equals("100.00") && chance.compareTo(BigFraction.ONE) < 0 ? ">99.99%" : rounded + "%";
    }

    public static String decimal(BigFraction number) {
        return number.bigDecimalValue(2, RoundingMode.HALF_UP).toPlainString();
    }

    public static String decimal(double number) {
        return Double.isFinite(number) ? decimal(BigFraction.from(number)) : "?";
    }

    /** Returns enough digits for a spreadsheet. */
    public static String precise(BigFraction number) {
        return new BigDecimal(number.getNumerator())
                .divide(new BigDecimal(number.getDenominator()), new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static boolean isLong(BigFraction number) {
        return Json.fraction(number).length() > LONGEST_FRACTION;
    }

    /** Returns the exact fraction, or the first digits of each part of a huge one. */
    public static String abridged(BigFraction number) {
        String exact = Json.fraction(number);
        return exact.length() <= LONGEST_FRACTION
                ? exact
                : Stream.of(exact.split("/", -1)).map(Figures::shortened).collect(Collectors.joining("/"));
    }

    private static String shortened(String digits) {
        return digits.length() <= 2 * KEPT_DIGITS
                ? digits
                : digits.substring(0, KEPT_DIGITS) + "...(" + digits.length() + " digits)";
    }

    /** Lists names, leaving out the middle of a crowd. */
    public static String few(List<String> names) {
        return names.size() <= FEW
                ? String.join(", ", names)
                : names.get(0) + " ... " + names.get(names.size() - 1) + " (" + names.size() + " of them)";
    }

    public static String pairs(Map<String, ?> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + plain(entry.getValue()))
                .collect(Collectors.joining(" "));
    }

    /** Writes plain data much as the short form takes it. */
    public static String plain(@Nullable Object data) {
        if (data instanceof Collection<?> items && !items.isEmpty()) {
            return items.stream().map(Figures::nested).collect(Collectors.joining(","));
        }
        if (data instanceof Map<?, ?> entries && !entries.isEmpty()) {
            return entries.entrySet().stream()
                    .map(entry -> entry.getKey() + ":" + nested(entry.getValue()))
                    .collect(Collectors.joining(","));
        }
        return data == null || data instanceof Collection<?> || data instanceof Map<?, ?> ? "none" : Names.of(data);
    }

    private static String nested(@Nullable Object data) {
        return data instanceof Collection<?> || data instanceof Map<?, ?> ? "(" + plain(data) + ")" : plain(data);
    }
}
