package io.github.psionics.dice;

import io.github.psionics.BadInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How faces become a natural value.
 *
 * @param kept how many dice count; 0 for all
 * @param highest whether the kept dice are the highest ones
 * @param reduction what comes off each die, down to 0
 */
record Scoring(int kept, boolean highest, int reduction) {
    static final Scoring SUM = new Scoring(0, true, 0);

    Scoring keeping(int number, int count, boolean high) {
        if (number < 1 || number > count) {
            throw new BadInputException("cannot keep " + number + " of " + count + " dice");
        }
        return number == count ? new Scoring(0, true, reduction) : new Scoring(number, high, reduction);
    }

    Scoring reducing(int amount) {
        if (amount < 0) {
            throw new BadInputException("the amount taken off each die cannot be negative: " + amount);
        }
        return new Scoring(kept, highest, amount);
    }

    int counted(int count) {
        return kept == 0 ? count : kept;
    }

    int worth(int face) {
        return Math.max(0, face - reduction);
    }

    int lowest(int count) {
        return counted(count) * worth(1);
    }

    int highest(int count, int sides) {
        return counted(count) * worth(sides);
    }

    /** May reorder the faces. */
    int natural(int[] faces) {
        if (kept > 0) {
            Arrays.sort(faces);
        }
        int counted = counted(faces.length);
        int first = highest ? faces.length - counted : 0;
        int sum = 0;
        for (int die = first; die < first + counted; die++) {
            sum += worth(faces[die]);
        }
        return sum;
    }

    String notation() {
        return (kept == 0 ? "" : (highest ? "kh" : "kl") + kept) + (reduction == 0 ? "" : "less" + reduction);
    }

    // Written out because the generated ones cost every command a slow bootstrap.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scoring that
                && kept == that.kept
                && highest == that.highest
                && reduction == that.reduction;
    }

    @Override
    public int hashCode() {
        return (kept * 31 + reduction) * 2 + (highest ? 1 : 0);
    }
}
