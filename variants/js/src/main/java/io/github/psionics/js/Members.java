package io.github.psionics.js;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds one object of plain data, in order. */
final class Members {
    private final Map<String, Object> map = new LinkedHashMap<>();

    static Members of(String key, Object value) {
        return new Members().with(key, value);
    }

    /** Leaves out a null. */
    Members with(String key, @Nullable Object value) {
        if (value != null) {
            map.put(key, value);
        }
        return this;
    }

    Map<String, Object> map() {
        return map;
    }
}
