package io.github.psionics.cli.terminal;

import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plain data as people read it, the same in every locale. */
public final class DataText {
    private static final int FEW = 5;

    private DataText() {}

    /** Writes plain data much as the short form takes it. */
    public static String of(@Nullable Object data) {
        if (data instanceof Map<?, ?> entries) {
            return entries.isEmpty()
                    ? "none"
                    : String.join(",", Data.each(entries.keySet(), key -> key + ":" + nested(entries.get(key))));
        } else if (data instanceof Collection<?> items) {
            return items.isEmpty() ? "none" : String.join(",", Data.each(items, DataText::nested));
        }
        return data == null ? "none" : Names.of(data);
    }

    private static String nested(@Nullable Object data) {
        return data instanceof Collection<?> || data instanceof Map<?, ?> ? "(" + of(data) + ")" : of(data);
    }

    public static String pairs(Map<String, ?> values) {
        return String.join(" ", Data.each(values.keySet(), key -> key + "=" + of(values.get(key))));
    }

    /** Lists names, leaving out the middle of a crowd. */
    public static String few(List<String> names) {
        return names.size() <= FEW
                ? String.join(", ", names)
                : names.get(0) + " ... " + names.get(names.size() - 1) + " (" + names.size() + " of them)";
    }

    /** Returns "1 trial" or "2 trials". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
