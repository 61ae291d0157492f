package io.github.psionics.dice;

import java.util.random.RandomGenerator;

/**
 * Turns 64-bit draws into faces, without bias. One draw picks one of all the throws of several dice by multiplying,
 * and is rejected in the rare case that it falls in the uneven remainder. Seeded games depend on every detail here.
 */
final class Thrower {
    // At most one draw in 256 is rejected.
    private static final long MOST_THROWS_PER_DRAW = 1L << 56;
    private static final int MOST_THROWS_TABULATED = 216;
    private static final short[] NO_TABLE = {};

    private final int count;
    private final int sides;
    private final Scoring scoring;
    private final short[] naturalOfThrow;

    Thrower(int count, int sides, Scoring scoring) {
        this.count = count;
        this.sides = sides;
        this.scoring = scoring;
        double all = Math.pow(sides, count);
        boolean small = count > 0 && count < Byte.SIZE && all <= MOST_THROWS_TABULATED;
        this.naturalOfThrow = small ? tabulate((int) all) : NO_TABLE;
    }

    private short[] tabulate(int all) {
        short[] naturals = new short[all];
        int[] faces = new int[count];
        for (int index = 0; index < all; index++) {
            for (int die = 0, rest = index; die < count; die++, rest /= sides) {
                faces[die] = rest % sides + 1;
            }
            naturals[index] = (short) scoring.natural(faces);
        }
        return naturals;
    }

    int natural(RandomGenerator generator) {
        int all = naturalOfThrow.length;
        if (all == 0) {
            return scoring.natural(faces(generator));
        }
        return naturalOfThrow[(int) scale(fairDraw(generator, all), all)];
    }

    int[] faces(RandomGenerator generator) {
        int[] faces = new int[count];
        int thrown = 0;
        while (thrown < count) {
            int last = thrown + 1;
            long all = sides;
            for (long room = MOST_THROWS_PER_DRAW / sides; last < count && all <= room; last++) {
                all *= sides;
            }
            // The faces are the digits, in base `sides`, of the throw that the draw picks.
            for (long draw = fairDraw(generator, all); thrown < last; thrown++, draw *= sides) {
                faces[thrown] = (int) scale(draw, sides) + 1;
            }
        }
        return faces;
    }

    private static long fairDraw(RandomGenerator generator, long all) {
        long draw = generator.nextLong();
        // One comparison that nearly always fails; testing the sign first would be a branch that is wrong half the
        // time.
        return ((draw * all) >>> 1) < all ? redraw(generator, all, draw) : draw;
    }

    private static long redraw(RandomGenerator generator, long all, long first) {
        long uneven = Long.remainderUnsigned(-all, all);
        long draw = first;
        for (int tries = 0; Long.compareUnsigned(draw * all, uneven) < 0; tries++) {
            if (tries == Long.SIZE) {
                throw new IllegalStateException("the generator is not random: it keeps giving " + draw);
            }
            draw = generator.nextLong();
        }
        return draw;
    }

    /** The draw, read as a fraction of 2^64, times the bound. */
    private static long scale(long draw, long bound) {
        return Math.multiplyHigh(draw, bound) + ((draw >> 63) & bound);
    }
}
