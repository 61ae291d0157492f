package io.github.psionics.cli.terminal;

import io.github.psionics.text.Markdown;

/** Keeps users' text as text wherever it is written. */
public final class Escapes {
    private Escapes() {}

    /** Inside a code block only a fence means anything, though some chats still find mentions there. */
    static String code(String text) {
        return Markdown.withoutControls(text).replace("`", "\\u0060").replace("@", "@\u2060");
    }

    /** Quotes a CSV cell where it needs it, with an apostrophe before what a spreadsheet would take for a formula. */
    public static String csv(String text) {
        String cell = Markdown.withoutControls(text);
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
