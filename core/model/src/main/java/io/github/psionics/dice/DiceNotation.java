package io.github.psionics.dice;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.field.Names;
import io.github.psionics.field.Typed;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dice as people type them. */
final class DiceNotation {
    private static final int DEFAULT_SIDES = 6;
    private static final int PERCENTILE = 100;
    private static final int LONGEST = 200;
    // Spaces may stand between the parts, but not inside a number: "2d6 1" is not 2d61.
    private static final Pattern DICE = Pattern.compile(
            "(\\d+)? *+d *+(\\d+|%)? *+(?:k([hl]?) *(\\d+))? *+(?:less *(\\d+))? *+((?:[+-] *\\d+ *)*)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern CONSTANT = Pattern.compile("([+-]) *(\\d+)");

    private DiceNotation() {}

    static Dice parse(String notation) {
        Limits.require(notation.length(), LONGEST, "characters of dice notation");
        Matcher parts = DICE.matcher(Typed.plain(notation));
        if (!parts.matches()) {
            throw new BadInputException(
                    Names.quote(notation) + " is not dice notation; write it like 2d6+1, d20, d%, 3D or 3d6kh2");
        }
        int sides = "%".equals(parts.group(2)) ? PERCENTILE : number(parts.group(2), DEFAULT_SIDES, "sides on a die");
        Dice dice = Dice.of(number(parts.group(1), 1, "dice in a roll"), sides);
        if (parts.group(4) != null) {
            int kept = number(parts.group(4), 0, "kept dice");
            dice = "l".equalsIgnoreCase(parts.group(3)) ? dice.keepLowest(kept) : dice.keepHighest(kept);
        }
        if (parts.group(5) != null) {
            dice = dice.eachLess(number(parts.group(5), 0, "taken off each die"));
        }
        long constant = 0;
        for (Matcher term = CONSTANT.matcher(parts.group(6)); term.find(); ) {
            int amount = number(term.group(2), 0, "as the size of a roll's constant");
            constant += "-".equals(term.group(1)) ? -amount : amount;
        }
        return dice.plus(constant);
    }

    private static int number(@Nullable String digits, int absent, String what) {
        if (digits == null) {
            return absent;
        }
        // A number too long for a long becomes the largest one, and so is past the limit too.
        long value = (long) Double.parseDouble(digits);
        Limits.require(value, what.startsWith("dice") ? Limits.DICE : Limits.NUMBER, what);
        return (int) value;
    }
}
