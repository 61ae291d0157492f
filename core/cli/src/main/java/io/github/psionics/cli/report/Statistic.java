package io.github.psionics.cli.report;

import io.github.psionics.json.Json;
import io.github.psionics.json.data.Data;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A chance or a mean. One that was sampled has its 95% interval, and is printed with a tilde and no more digits than
 * that bears out. The figures of one column are printed for the reach of the least certain, so that they line up.
 */
record Statistic(BigFraction value, Option<Sample.Estimate> interval, boolean isChance) {
    private static final int MOST_DECIMALS = 4;
    private static final int LONGEST_FRACTION = 45;
    private static final int KEPT_DIGITS = 6;

    static Statistic chance(BigFraction exact) {
        return new Statistic(exact, Option.none(), true);
    }

    static <T> Statistic chance(Chances<T> found, T value) {
        if (found instanceof Sample<T> sample) {
            BigFraction share = BigFraction.of(sample.counts().getOrDefault(value, 0L), sample.trials());
            return new Statistic(share, Option.some(sample.chanceOf(value)), true);
        }
        return chance(((Chances.Exact<T>) found).distribution().chanceOf(value));
    }

    static Statistic mean(BigFraction exact) {
        return new Statistic(exact, Option.none(), false);
    }

    static Statistic sampledMean(Sample.Estimate found) {
        return new Statistic(BigFraction.from(found.value()), Option.some(found), false);
    }

    static double widestReach(Stream<Statistic> column) {
        return column.mapToDouble(Statistic::reach).max().orElse(0);
    }

    Statistic times(BigFraction by) {
        double factor = by.doubleValue();
        UnaryOperator<Sample.Estimate> scaled =
                own -> new Sample.Estimate(factor * own.value(), factor * own.low(), factor * own.high());
        return new Statistic(value.multiply(by), interval.map(scaled), isChance);
    }

    /** Returns how far it may be out. */
    double reach() {
        return interval.map(Sample.Estimate::reach).getOrElse(0.0);
    }

    /** Returns its height in a chart. */
    double height() {
        return scale() * value.doubleValue();
    }

    String text(double reach) {
        BigFraction shown = value.multiply(scale());
        if (interval.isDefined()) {
            return "~" + rounded(shown.doubleValue(), reach, RoundingMode.HALF_UP);
        }
        String digits = shown.bigDecimalValue(2, RoundingMode.HALF_UP).toPlainString();
        // Only what is impossible shows as 0, and only what is certain as 100.
        if (isChance && digits.equals("0.00") && value.signum() > 0) {
            return "<0.01%";
        } else if (isChance && digits.equals("100.00") && value.compareTo(BigFraction.ONE) < 0) {
            return ">99.99%";
        }
        return isChance ? digits + "%" : digits;
    }

    /** Returns what it rests on: its interval, or its fraction with only the first digits of a huge part. */
    String basis(double reach) {
        if (interval.isDefined()) {
            return rounded(scale() * interval.get().low(), reach, RoundingMode.FLOOR) + " to "
                    + rounded(scale() * interval.get().high(), reach, RoundingMode.CEILING);
        }
        List<String> parts = List.of(Json.fraction(value).split("/", -1));
        return String.join("/", isAbridged() ? Data.each(parts, Statistic::shortened) : parts);
    }

    String withBasis() {
        return this + " (" + basis(reach()) + ")";
    }

    boolean isAbridged() {
        return interval.isEmpty() && Json.fraction(value).length() > LONGEST_FRACTION;
    }

    /** Returns enough digits for a spreadsheet. */
    String precise() {
        return precise(value);
    }

    private static String precise(BigFraction number) {
        return new BigDecimal(number.getNumerator())
                .divide(new BigDecimal(number.getDenominator()), new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns the ends of the interval for a spreadsheet; those of an exact figure are itself. */
    List<String> bounds() {
        Function<Double, String> end = number -> Double.isFinite(number) ? precise(BigFraction.from(number)) : "";
        return interval.map(own -> Data.each(List.of(own.low(), own.high()), end))
                .getOrElse(() -> List.of(precise(), precise()));
    }

    private int scale() {
        return isChance ? 100 : 1;
    }

    /** The last digit is the first that is in doubt. */
    private String rounded(double number, double reach, RoundingMode mode) {
        int decimals = (int) Math.max(0, Math.min(MOST_DECIMALS, Math.ceil(-Math.log10(1.5 * (scale() * reach)))));
        String digits = Double.isFinite(number)
                ? BigDecimal.valueOf(number).setScale(decimals, mode).toPlainString()
                : "?";
        return isChance ? digits + "%" : digits;
    }

    private static String shortened(String digits) {
        return digits.length() <= 2 * KEPT_DIGITS
                ? digits
                : digits.substring(0, KEPT_DIGITS) + "...(" + digits.length() + " digits)";
    }

    @Override
    public String toString() {
        return text(reach());
    }
}
