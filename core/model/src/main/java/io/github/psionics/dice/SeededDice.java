package io.github.psionics.dice;

import java.security.SecureRandom;
import java.util.random.RandomGenerator;

/**
 * The library's own generator (SplitMix64 on a scrambled seed). The seed and the position are its whole state, and the
 * faces that a seed gives are the same in every release. Like any generator it belongs to one thread at a time.
 */
public final class SeededDice implements RandomGenerator {
    private static final long STRIDE = 0x9E3779B97F4A7C15L;
    // The stride's inverse modulo 2^64, which recovers the position from the state.
    private static final long INVERSE_STRIDE = 0xF1DE83E19937733DL;

    private final long seed;
    private final long origin;
    private long state;

    private SeededDice(long seed, long position) {
        this.seed = seed;
        this.origin = scramble(seed + STRIDE);
        this.state = origin + position * STRIDE;
    }

    /** Returns the generator at the start of this seed's sequence. Nearby seeds give unrelated sequences. */
    public static SeededDice of(long seed) {
        return at(seed, 0);
    }

    /** Returns the generator as it stands after {@code position} draws. */
    public static SeededDice at(long seed, long position) {
        return new SeededDice(seed, position);
    }

    /** Returns a generator that no player can foretell: all 64 bits of its seed come from the system's secure source. */
    public static SeededDice unpredictable() {
        return of(new SecureRandom().nextLong());
    }

    /** Returns the generator itself if it is one of these, and otherwise one that is seeded by its next number. */
    public static SeededDice from(RandomGenerator generator) {
        return generator instanceof SeededDice own ? own : of(generator.nextLong());
    }

    /** Returns the seed, which foretells every die: keep it from the players. */
    public long seed() {
        return seed;
    }

    /** Returns how many draws have been made. */
    public long position() {
        return (state - origin) * INVERSE_STRIDE;
    }

    @Override
    public long nextLong() {
        state += STRIDE;
        return scramble(state);
    }

    private static long scramble(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    @Override
    public String toString() {
        return "seeded dice at " + position();
    }
}
