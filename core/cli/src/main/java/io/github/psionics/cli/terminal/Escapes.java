package io.github.psionics.cli.terminal;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps users' text as text wherever it is written. */
public final class Escapes {
    private static final Pattern MARKDOWN = Pattern.compile(String.join(
            "|",
            "((?<![\\p{L}\\d])[\\p{L}\\d]++(?:\\.\\p{L}[\\p{L}\\d]*+)++)",
            "([@#:](?=[^\\s(\\d])|[@#](?=\\S)|:(?=\\d+:))",
            "[\\\\`*_~|\\[\\]<&$]",
            // At the start of a line, these would begin a list, a heading or a quotation.
            "^[-+=#>](?!\\d)|^>|(?<=^\\d{1,9})[.)](?= )"));
    private static final char WORD_JOINER = '\u2060';

    private Escapes() {}

    /** Writes control and direction characters as JSON would, so that a line of JSON keeps its meaning. */
    public static String terminal(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (steers(letter)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(letter));
            } else {
                safe.append(letter);
            }
        }
        return safe.toString();
    }

    private static boolean steers(char letter) {
        return Character.isISOControl(letter)
                || (letter >= '\u2028' && letter <= '\u202e')
                || (letter >= '\u2066' && letter <= '\u2069');
    }

    /**
     * Escapes what Markdown gives a meaning. Chats find mentions, emoji and bare links after they have read the
     * escapes, so an invisible joiner breaks those up, and a dotted name, which could be a web site's, becomes code.
     */
    public static String markdown(String text) {
        return MARKDOWN.matcher(terminal(text).strip()).replaceAll(found -> {
            String escaped = "\\" + found.group();
            return Matcher.quoteReplacement(
                    found.group(1) != null
                            ? "`" + found.group() + "`"
                            : found.group(2) != null ? escaped + WORD_JOINER : escaped);
        });
    }

    /** Quotes a CSV cell where it needs it, with an apostrophe before what a spreadsheet would take for a formula. */
    public static String csv(String text) {
        String cell = terminal(text);
        if (cell.matches("\\s*[-+=@].*") && !cell.matches("-[\\d.]+")) {
            cell = "'" + cell;
        }
        // Spreadsheets in many locales split at semicolons.
        return cell.matches(".*[\",;].*") ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    /** Quotes a word for a command that someone may paste into a shell. */
    public static String shell(String word) {
        return word.matches("[\\w./:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
