package io.github.psionics.cli.report;

import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.numbers.fraction.BigFraction;

/** A chance or a mean. One that was sampled has its 95% interval, and is printed with a tilde and no more digits than that bears out. */
record Figure(BigFraction value, Option<Sample.Estimate> interval) {
    private static final int MOST_DECIMALS = 4;

    static Figure exact(BigFraction value) {
        return new Figure(value, Option.none());
    }

    static Figure sampled(Sample.Estimate estimate) {
        return new Figure(BigFraction.from(estimate.value()), Option.some(estimate));
    }

    static <T> Figure chance(Chances<T> chances, Predicate<? super T> test) {
        return chances instanceof Chances.Exact<T> exact
                ? exact(exact.distribution().chance(test))
                : sampled(chances.chance(test));
    }

    Figure times(BigFraction by) {
        double factor = by.doubleValue();
        return new Figure(
                value.multiply(by),
                interval.map(
                        own -> new Sample.Estimate(factor * own.value(), factor * own.low(), factor * own.high())));
    }

    /** Returns how far it may be out. */
    double reach() {
        return interval.map(Sample.Estimate::reach).getOrElse(0.0);
    }

    /** Prints a chance. The figures of one column are given the reach of the least certain, so that they line up. */
    String percent(double reach) {
        return interval.isEmpty()
                ? Figures.percent(value)
                : times(BigFraction.of(100)).decimal(100 * reach) + "%";
    }

    String decimal(double reach) {
        return interval.isEmpty()
                ? Figures.decimal(value)
                : "~" + rounded(value.doubleValue(), reach, RoundingMode.HALF_UP);
    }

    /** Prints a number with its fraction or its interval. */
    String inFull() {
        return decimal(reach()) + " (" + basis(1, "", reach()) + ")";
    }

    /** Prints what a chance rests on: its fraction or its interval. */
    String basisOfPercent(double reach) {
        return basis(100, "%", 100 * reach);
    }

    private String basis(int factor, String unit, double reach) {
        return interval.map(own -> rounded(factor * own.low(), reach, RoundingMode.FLOOR) + unit + " to "
                        + rounded(factor * own.high(), reach, RoundingMode.CEILING) + unit)
                .getOrElse(() -> Figures.abridged(value));
    }

    /** Returns the ends of the interval for a spreadsheet; those of an exact figure are itself. */
    List<String> bounds() {
        return interval.map(own -> List.of(precise(own.low()), precise(own.high())))
                .getOrElse(() -> Collections.nCopies(2, Figures.precise(value)));
    }

    private static String precise(double number) {
        return Double.isFinite(number) ? Figures.precise(BigFraction.from(number)) : "";
    }

    /** The last digit is the first that is in doubt. */
    private static String rounded(double number, double reach, RoundingMode mode) {
        int decimals = (int) Math.max(0, Math.min(MOST_DECIMALS, Math.ceil(-Math.log10(1.5 * reach))));
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).setScale(decimals, mode).toPlainString()
                : "?";
    }
}
