package io.github.psionics.plain;

import io.github.psionics.BadInputException;
import java.util.List;

/**
 * What a player types when asked for a roll: faces such as {@code 4 5}, {@code total 9}, or {@code roll}.
 *
 * @param numbers the faces or the one total; none if the dice are to be rolled for the player
 */
public record TypedRoll(boolean isTotal, List<Integer> numbers) {
    private static final String TOTAL = "total";

    public static TypedRoll parse(String typed) {
        String text = Names.fold(Typed.plain(typed));
        if (text.equals("roll")) {
            return new TypedRoll(false, List.of());
        }
        boolean isTotal = text.startsWith(TOTAL);
        List<String> numbers =
                List.of(text.substring(isTotal ? TOTAL.length() : 0).strip().split("[\\s,]+"));
        if (numbers.isEmpty()
                || (isTotal && numbers.size() > 1)
                || !numbers.stream().allMatch(number -> number.matches("[-+]?\\d{1,9}"))) {
            throw new BadInputException(Names.quote(typed)
                    + " does not answer a roll: give the faces, as in \"4 5\", or \"total 9\", or \"roll\"");
        }
        return new TypedRoll(isTotal, numbers.stream().map(Integer::valueOf).toList());
    }
}
