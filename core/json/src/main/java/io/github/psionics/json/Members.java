package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of one object, matched in any letter case. An error in a member is placed under its key. */
final class Members {
    private final Map<String, @Nullable Object> values = new HashMap<>();

    /** Reads one value. */
    @FunctionalInterface
    interface Reader<T> {
        T read(@Nullable Object data);
    }

    Members(@Nullable Object data, List<String> known) {
        for (Map.Entry<String, ?> member : Plain.object(data).entrySet()) {
            String key = Names.pick("key", member.getKey(), known);
            if (values.containsKey(key)) {
                throw Plain.twice(key);
            }
            values.put(key, member.getValue());
        }
    }

    boolean has(Object key) {
        return values.containsKey(Names.of(key));
    }

    @Nullable
    Object raw(Object key) {
        return values.get(Names.of(key));
    }

    <T> Option<T> find(Object key, Reader<T> reader) {
        return has(key) ? Option.some(at(Names.of(key), raw(key), reader)) : Option.none();
    }

    <T> T get(Object key, Reader<T> reader) {
        if (!has(key)) {
            throw new BadInputException(Names.quote(Names.of(key)) + " is missing");
        }
        return at(Names.of(key), raw(key), reader);
    }

    /** Reads a list that is empty when absent. */
    <T> List<T> list(Object key, Reader<T> item) {
        return has(key) ? get(key, data -> items(data, item)) : List.of();
    }

    static <T> List<T> items(@Nullable Object data, Reader<T> item) {
        List<T> items = new ArrayList<>();
        for (Object each : Plain.list(data)) {
            try {
                items.add(item.read(each));
            } catch (BadInputException error) {
                throw error.at("[" + items.size() + "]");
            }
        }
        return Collections.unmodifiableList(items);
    }

    static <T> T at(String place, @Nullable Object data, Reader<T> reader) {
        try {
            return reader.read(data);
        } catch (BadInputException error) {
            throw error.at(place);
        }
    }

    static int anyInt(@Nullable Object data) {
        return (int) Plain.whole(data, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    static long anyLong(@Nullable Object data) {
        return Plain.whole(data, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads a player's answer. An option that is called 15 may be written without quotes. */
    static String answer(@Nullable Object data) {
        return data instanceof Long || data instanceof Integer ? data.toString() : Plain.text(data);
    }
}
