package io.github.psionics.engine.table;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.play.Progress;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Reads what a player types when asked for a roll. */
final class TypedDice {
    private static final String TOTAL = "total";
    private static final int MOST_DIGITS = 10;

    private TypedDice() {}

    static <S extends Sheet<S>> Progress<S> answer(
            Progress.Awaiting<S> awaiting, String typed, RandomGenerator generator) {
        String text = Names.fold(Typed.plain(typed));
        if (text.equals("roll")) {
            return awaiting.roll(generator);
        }
        boolean total = text.startsWith(TOTAL);
        String[] numbers = text.substring(total ? TOTAL.length() : 0).strip().split("[ ,]+");
        if (numbers.length == 0
                || (total && numbers.length > 1)
                || !Arrays.stream(numbers)
                        .allMatch(number -> number.length() < MOST_DIGITS && number.matches("-?\\d+"))) {
            throw new BadInputException(Names.quote(typed)
                    + " does not answer a roll: give the faces, as in \"4 5\", or \"total 9\", or \"roll\"");
        }
        int[] given = Arrays.stream(numbers).mapToInt(Integer::parseInt).toArray();
        return total ? awaiting.answerTotal(given[0]) : awaiting.answer(given);
    }
}
