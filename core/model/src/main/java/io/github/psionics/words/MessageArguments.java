package io.github.psionics.words;

import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists and plain data as the arguments of messages, with separators that can be translated. */
public final class MessageArguments {
    private static final Citation SHEETS = Source.LIBRARY.heading("Sheets");
    public static final Clause COMMA = SHEETS.host("sheet.part", ", {0}");
    private static final Clause FIELD = SHEETS.host("sheet.field", "{0} {1}");
    private static final Clause GROUP = SHEETS.host("sheet.group", "({0})");
    private static final Clause MORE = Source.LIBRARY.heading("Results").host("summary.more", " and {0} more");
    private static final int MOST_LISTED = 8;

    private MessageArguments() {}

    /** Returns the items with each but the first inside a clause such as "; {0}". */
    public static List<Object> joined(List<?> items, Clause separator) {
        List<Object> joined = new ArrayList<>();
        items.forEach(item -> joined.add(joined.isEmpty() ? item : separator.with(item)));
        return joined;
    }

    /** Returns the first few items, and how many more there are. */
    public static List<Object> few(List<?> items) {
        if (items.size() <= MOST_LISTED) {
            return List.copyOf(items);
        }
        List<Object> few = new ArrayList<>(items.subList(0, MOST_LISTED));
        few.add(MORE.with(items.size() - MOST_LISTED));
        return few;
    }

    public static Message field(String name, @Nullable Object data) {
        return FIELD.with(value(name), value(data));
    }

    public static Object value(@Nullable Object data) {
        if (data instanceof String text) {
            // A word is not escaped, so anything but a plain id stays the user's own text.
            return isPlainId(text) ? Message.word(text) : text;
        } else if (data instanceof Map<?, ?> map) {
            List<Message> fields = new ArrayList<>();
            map.forEach((name, part) -> fields.add(field(name.toString(), part)));
            return GROUP.with(joined(fields, COMMA));
        } else if (data instanceof List<?> list && !list.isEmpty()) {
            return GROUP.with(values(list));
        } else if (data instanceof Boolean flag) {
            return Message.word(flag ? "yes" : "no");
        }
        return data instanceof Number ? data : Message.word("none");
    }

    public static List<Object> values(List<?> items) {
        return joined(items.stream().map(MessageArguments::value).toList(), COMMA);
    }

    private static boolean isPlainId(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (!Character.isLetterOrDigit(text.charAt(index)) && text.charAt(index) != '-') {
                return false;
            }
        }
        return true;
    }
}
