package io.github.psionics.plain;

import java.util.Arrays;
import java.util.List;

/**
 * Text that someone typed, as on a command line, to be read as whatever the field holds: {@code 14}, {@code yes},
 * {@code crush,stun} or {@code str:2,end:1}. It may stand anywhere in plain data.
 */
public record Typed(String text) {
    /** Returns the text with typographic dashes and spaces made plain, and trimmed. */
    public static String plain(String text) {
        char[] letters = text.toCharArray();
        for (int index = 0; index < letters.length; index++) {
            char letter = letters[index];
            if (letter == '\u2212' || Character.getType(letter) == Character.DASH_PUNCTUATION) {
                letters[index] = '-';
            } else if (Character.isSpaceChar(letter) || Character.isWhitespace(letter)) {
                letters[index] = ' ';
            }
        }
        return new String(letters).strip();
    }

    /** Returns the parts between commas; none if the text is blank. */
    public List<Typed> items() {
        return text.isBlank()
                ? List.of()
                : Arrays.stream(text.split(",", -1))
                        .map(String::strip)
                        .map(Typed::new)
                        .toList();
    }

    @Override
    public String toString() {
        return text;
    }
}
