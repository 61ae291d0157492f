package io.github.psionics.json.data;

import io.github.psionics.BadInputException;
import io.github.psionics.plain.Typed;
import org.jspecify.annotations.Nullable;

/** Seeds and positions. JavaScript and Godot round a number past 2^53, so such a one is written as text. */
public final class LargeNumbers {
    /** Every JSON reader holds the whole numbers that are nearer to 0 than this. */
    public static final long EXACT_BELOW = 1L << 53;

    private LargeNumbers() {}

    public static boolean isExactEverywhere(long number) {
        return number < EXACT_BELOW && number > -EXACT_BELOW;
    }

    public static Object write(long number) {
        return isExactEverywhere(number) ? (Object) number : Long.toString(number);
    }

    /** Reads a number, or its digits as text. */
    public static long read(@Nullable Object data) {
        return Members.anyLong(data instanceof String digits ? new Typed(digits) : data);
    }

    /** Reads what {@link #write} wrote, in which a large number can only be one that was made from the text and rounded. */
    public static long readSaved(@Nullable Object data) {
        long number = read(data);
        if (!(data instanceof String) && !isExactEverywhere(number)) {
            throw new BadInputException(
                    "a number this large may have been rounded on its way, and would give other dice; give it as text, in quotes");
        }
        return number;
    }
}
