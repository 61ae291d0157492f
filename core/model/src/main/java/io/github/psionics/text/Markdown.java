package io.github.psionics.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text for a chat that reads Markdown. Users' text, such as a creature's name, stays text and mentions no one. */
public final class Markdown {
    /** The most characters in one message on Discord. */
    public static final int CHAT_LIMIT = 2_000;

    private static final Pattern SPECIAL = Pattern.compile(String.join(
            "|",
            "((?<![\\p{L}\\d])[\\p{L}\\d]++(?:\\.\\p{L}[\\p{L}\\d]*+)++)",
            "([@#:](?=[^\\s(\\d])|[@#](?=\\S)|:(?=\\d+:))",
            "[\\\\`*_~|\\[\\]<&$]",
            // At the start of a line, these would begin a list, a heading or a quotation.
            "^[-+=#>](?!\\d)|^>|(?<=^\\d{1,9})[.)](?= )"));
    private static final char WORD_JOINER = '\u2060';
    private static final String CUT = "...";

    private Markdown() {}

    /** Returns lines as one chat message, the first in bold. What would pass {@link #CHAT_LIMIT} is cut off. */
    public static String chat(List<Message> lines, Wording wording) {
        StringBuilder message = new StringBuilder();
        for (Message line : lines) {
            String opening = message.isEmpty() ? "**" : "\n";
            String closing = message.isEmpty() ? "**" : "";
            // Room is always kept to say that more was cut off.
            int room = CHAT_LIMIT - message.length() - opening.length() - closing.length() - CUT.length() - 1;
            String text = wording.of(line);
            String escaped = escape(text);
            boolean fits = escaped.length() <= room;
            message.append(opening)
                    .append(fits ? escaped : beginningOf(text, room) + CUT)
                    .append(closing);
            if (!fits) {
                break;
            }
        }
        return message.toString();
    }

    /** Cuts before escaping, since a cut through an escape would undo it. */
    private static String beginningOf(String text, int room) {
        int kept = Math.max(0, Math.min(room, text.codePointCount(0, text.length())));
        String escaped = escape(text.substring(0, text.offsetByCodePoints(0, kept)));
        return kept == 0 || escaped.length() <= room
                ? escaped
                : beginningOf(text.substring(0, text.offsetByCodePoints(0, kept * 3 / 4)), room);
    }

    /**
     * Escapes what Markdown gives a meaning, in one line of text. Chats find mentions, emoji and bare links after they
     * have read the escapes, so an invisible joiner breaks those up, and a dotted name, which could be a web site's,
     * becomes code.
     */
    public static String escape(String text) {
        Matcher found = SPECIAL.matcher(withoutControls(text).strip());
        StringBuilder escaped = new StringBuilder();
        while (found.find()) {
            String safe = found.group(1) != null
                    ? "`" + found.group() + "`"
                    : "\\" + found.group() + (found.group(2) != null ? String.valueOf(WORD_JOINER) : "");
            found.appendReplacement(escaped, Matcher.quoteReplacement(safe));
        }
        return found.appendTail(escaped).toString();
    }

    /** Writes control and direction characters as JSON would, so that a line stays one line and reads as it was typed. */
    public static String withoutControls(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (Character.isISOControl(letter)
                    || (letter >= '\u2028' && letter <= '\u202e')
                    || (letter >= '\u2066' && letter <= '\u2069')) {
                safe.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
            } else {
                safe.append(letter);
            }
        }
        return safe.toString();
    }
}
