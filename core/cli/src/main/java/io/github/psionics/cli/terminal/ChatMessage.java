package io.github.psionics.cli.terminal;

import io.github.psionics.json.data.Data;
import io.github.psionics.text.Markdown;
import java.util.ArrayList;
import java.util.List;

/** Lines of Markdown that must fit one message of a chat. Chats draw no pipe tables, so a table is a code block. */
final class ChatMessage {
    private static final int LONGEST_LINE = 300;
    private static final int ROOM_FOR_THE_END = 600;
    private static final String FENCE = "```";

    private final List<Entry> entries = new ArrayList<>();

    private record Entry(String text, boolean code) {}

    /** Escapes text, cut to a length at which even the worst of it fits. */
    static String escape(String text) {
        return Markdown.escape(shortened(text));
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_LINE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_LINE)) + "...";
    }

    void add(String markdown) {
        entries.add(new Entry(markdown, false));
    }

    void addCode(String text) {
        entries.add(new Entry(shortened(Escapes.code(text)), true));
    }

    boolean fits() {
        return length(entries) <= Markdown.CHAT_LIMIT;
    }

    /** Returns the lines. If they are too many, the middle gives way, since the end says what is awaited or was assumed. */
    List<String> lines() {
        if (fits()) {
            return fenced(entries);
        }
        int end = entries.size();
        while (length(entries.subList(end - 1, entries.size())) <= ROOM_FOR_THE_END) {
            end--;
        }
        int start = 0;
        while (length(without(start + 1, end)) <= Markdown.CHAT_LIMIT && start + 1 < end) {
            start++;
        }
        return fenced(without(start, end));
    }

    private List<Entry> without(int start, int end) {
        List<Entry> kept = new ArrayList<>(entries.subList(0, start));
        String missing = end - start == 1 ? "1 line does" : end - start + " lines do";
        kept.add(new Entry("*(" + missing + " not fit in a chat message; the plain output has them)*", false));
        kept.addAll(entries.subList(end, entries.size()));
        return kept;
    }

    private static int length(List<Entry> some) {
        return fenced(some).stream().mapToInt(line -> line.length() + 1).sum();
    }

    private static List<String> fenced(List<Entry> some) {
        List<String> lines = new ArrayList<>();
        boolean inCode = false;
        for (Entry entry : some) {
            if (entry.code() != inCode) {
                lines.add(FENCE);
            }
            inCode = entry.code();
            lines.add(entry.text());
        }
        return inCode ? Data.joined(lines, List.of(FENCE)) : lines;
    }
}
