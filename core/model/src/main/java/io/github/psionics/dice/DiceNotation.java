package io.github.psionics.dice;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dice as people type them. */
final class DiceNotation {
    private static final int DEFAULT_SIDES = 6;
    private static final int PERCENTILE = 100;
    private static final int LONGEST = 200;
    // Spaces may stand between the parts, but not inside a number: "2d6 1" is not 2d61.
    private static final Pattern TERM = Pattern.compile(
            "([+-] *(?:- *)?)?(?:(\\d+)? *d *(\\d+|%)? *(?:([kd][hl]?) *(\\d+)?)? *(?:less *(\\d+))?|(\\d+)) *",
            Pattern.CASE_INSENSITIVE);
    private static final int SIGN = 1;
    private static final int COUNT = 2;
    private static final int SIDES = 3;
    private static final int SELECTION = 4;
    private static final int SELECTED = 5;
    private static final int LESS = 6;
    private static final int CONSTANT = 7;

    private DiceNotation() {}

    static Dice parse(String notation) {
        Limits.require(notation.length(), LONGEST, "characters of dice notation");
        String text = Typed.plain(notation);
        // A capital D alone is six-sided by custom, as in 1D-2. A small one before a minus is as likely a slip.
        if (text.contains("d-")) {
            throw new BadInputException(
                    Names.quote(notation) + " is not dice notation: give the sides, as in 4d6 or 4d6-1");
        }
        Matcher term = TERM.matcher(text);
        Dice dice = Dice.NONE;
        long constant = 0;
        int read = 0;
        do {
            if (!term.find(read)
                    || term.start() > read
                    || (read > 0 && term.group(SIGN) == null)
                    || dropsFromNoSides(term)) {
                throw new BadInputException(Names.quote(notation)
                        + " is not dice notation; write it like 2d6+1, 1d8+1d4, d%, 3D, 4d6dl1 or 2d20kh");
            }
            String sign = term.group(SIGN);
            boolean subtracted = sign != null && sign.contains("-") && sign.indexOf('-') == sign.lastIndexOf('-');
            if (term.group(CONSTANT) != null) {
                constant += (subtracted ? -1L : 1L)
                        * number(term.group(CONSTANT), 0, Limits.NUMBER, "as the size of a roll's constant");
            } else if (subtracted) {
                dice = dice.minus(dice(term));
            } else {
                dice = read == 0 ? dice(term) : dice.plus(dice(term));
            }
            read = term.end();
        } while (read < text.length());
        return dice.plus(constant);
    }

    /** A doubled d, as in 2dd6, is a slip and not a drop. */
    private static boolean dropsFromNoSides(Matcher term) {
        return term.group(SIDES) == null && "d".equalsIgnoreCase(term.group(SELECTION));
    }

    private static Dice dice(Matcher term) {
        String size = term.group(SIDES);
        int sides = "%".equals(size) || "00".equals(size)
                ? PERCENTILE
                : number(size, DEFAULT_SIDES, Limits.NUMBER, "sides on a die");
        Dice dice = Dice.of(number(term.group(COUNT), 1, Limits.DICE, "dice in a roll"), sides);
        if (term.group(SELECTION) != null) {
            dice = selected(
                    dice,
                    term.group(SELECTION).toLowerCase(Locale.ROOT),
                    number(term.group(SELECTED), 1, Limits.NUMBER, "kept or dropped dice"));
        }
        return term.group(LESS) == null
                ? dice
                : dice.eachLess(number(term.group(LESS), 0, Limits.NUMBER, "taken off each die"));
    }

    private static Dice selected(Dice dice, String selection, int number) {
        boolean drops = selection.startsWith("d");
        if (drops && number >= dice.count()) {
            throw new BadInputException("cannot drop " + number + " of " + dice.count() + " dice");
        }
        int kept = drops ? dice.count() - number : number;
        return selection.equals("kl") || selection.equals("dh") ? dice.keepLowest(kept) : dice.keepHighest(kept);
    }

    private static int number(@Nullable String digits, int absent, int limit, String what) {
        if (digits == null) {
            return absent;
        }
        // A number too long for a long becomes the largest one, and so is past the limit too.
        long value = (long) Double.parseDouble(digits);
        Limits.require(value, limit, what);
        return (int) value;
    }
}
