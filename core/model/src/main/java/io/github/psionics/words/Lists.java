package io.github.psionics.words;

import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;

/** Lists of items as the arguments of messages, with separators that can be translated. */
public final class Lists {
    private static final Clause MORE = Source.LIBRARY.heading("Results").host("summary.more", " and {0} more");
    private static final int MOST_LISTED = 8;

    private Lists() {}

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
}
