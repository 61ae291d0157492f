package io.github.psionics.dice;

import io.github.psionics.LimitException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** Counts the throws that give each natural value. */
final class Ways {
    private static final double MOST_WORDS = 12e6;
    private static final double MOST_WORD_OPERATIONS = 3e8;
    // What a BigInteger costs beside its digits.
    private static final int OVERHEAD_WORDS = 10;

    private Ways() {}

    static List<BigInteger> count(int count, int sides, Scoring scoring) {
        double values = scoring.highest(count, sides) - scoring.lowest(count) + 1.0;
        double words = values * (count * Math.log(sides) / Math.log(2) / Long.SIZE + OVERHEAD_WORDS);
        boolean plain = scoring.equals(Scoring.SUM);
        double passes = plain ? 1 : (double) sides * scoring.counted(count) * scoring.counted(count);
        if (words > MOST_WORDS || words * passes > MOST_WORD_OPERATIONS) {
            throw tooLarge(count + "d" + sides + scoring.notation());
        }
        return List.of(plain ? ofSum(count, sides) : ofScored(count, sides, scoring));
    }

    /** Convolves the terms of a roll that has several. */
    static List<BigInteger> ofTerms(Term[] terms, Dice whole) {
        double values = whole.maxNatural() - whole.minNatural() + 1.0;
        double words = whole.count() * Math.log(whole.sides()) / Math.log(2) / Long.SIZE + OVERHEAD_WORDS;
        double products = 0;
        double soFar = 1;
        for (Term term : terms) {
            products += soFar * (term.highest() - term.lowest() + 1.0);
            soFar += term.highest() - term.lowest();
        }
        if (values * words > MOST_WORDS || products * words * words > MOST_WORD_OPERATIONS) {
            throw tooLarge(whole.toString());
        }
        BigInteger[] ways = {BigInteger.ONE};
        for (Term term : terms) {
            List<BigInteger> own = term.ways();
            BigInteger[] joined = new BigInteger[ways.length + own.size() - 1];
            Arrays.fill(joined, BigInteger.ZERO);
            for (int shift = 0; shift < own.size(); shift++) {
                addShifted(joined, ways, shift, own.get(shift));
            }
            ways = joined;
        }
        return List.of(ways);
    }

    private static LimitException tooLarge(String dice) {
        return new LimitException(
                "the exact odds of " + dice + " are past the limit on work; use simulate for an estimate");
    }

    /**
     * The coefficients of ((1 - x^s) / (1 - x))^n. Its differential equation gives each from three earlier ones, which
     * is linear where convolving is quadratic, and the second half mirrors the first.
     */
    private static BigInteger[] ofSum(long n, int s) {
        int last = (int) (n * (s - 1));
        BigInteger[] ways = new BigInteger[last + 1];
        ways[0] = BigInteger.ONE;
        ways[last] = BigInteger.ONE;
        for (int k = 0; k < last / 2; k++) {
            BigInteger next = times(ways[k], k + n);
            if (k + 1 >= s) {
                next = next.add(times(ways[k + 1 - s], k + 1 - s - n * s));
            }
            if (k >= s) {
                next = next.add(times(ways[k - s], (long) last - k + s));
            }
            ways[k + 1] = next.divide(BigInteger.valueOf(k + 1L));
            ways[last - k - 1] = ways[k + 1];
        }
        return ways;
    }

    /** Deals the dice out to the faces, best face first, so that the first ones dealt are the ones kept. */
    private static BigInteger[] ofScored(int count, int sides, Scoring scoring) {
        int kept = scoring.counted(count);
        int top = scoring.highest(count, sides);
        // By dice dealt and their worth; the last row holds the throws whose kept dice are all dealt.
        BigInteger[][] ways = new BigInteger[kept + 1][top + 1];
        for (BigInteger[] row : ways) {
            Arrays.fill(row, BigInteger.ZERO);
        }
        ways[0][0] = BigInteger.ONE;
        for (int worse = sides - 1; worse >= 0; worse--) {
            int worth = scoring.worth(scoring.highest() ? worse + 1 : sides - worse);
            for (int dealt = kept - 1; dealt >= 0; dealt--) {
                int left = count - dealt;
                BigInteger picks = BigInteger.ONE;
                BigInteger completing = BigInteger.valueOf(worse + 1L).pow(left);
                for (int more = 0; dealt + more < kept; more++) {
                    completing = completing.subtract(
                            picks.multiply(BigInteger.valueOf(worse).pow(left - more)));
                    if (more > 0) {
                        addShifted(ways[dealt + more], ways[dealt], more * worth, picks);
                    }
                    picks = times(picks, left - more).divide(BigInteger.valueOf(more + 1L));
                }
                addShifted(ways[kept], ways[dealt], (kept - dealt) * worth, completing);
            }
        }
        return Arrays.copyOfRange(ways[kept], scoring.lowest(count), top + 1);
    }

    private static void addShifted(BigInteger[] to, BigInteger[] from, int shift, BigInteger factor) {
        for (int sum = 0; sum < from.length && sum + shift < to.length; sum++) {
            to[sum + shift] = to[sum + shift].add(from[sum].multiply(factor));
        }
    }

    private static BigInteger times(BigInteger number, long factor) {
        return number.multiply(BigInteger.valueOf(factor));
    }
}
