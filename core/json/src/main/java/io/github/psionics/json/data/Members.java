package io.github.psionics.json.data;

import io.github.psionics.BadInputException;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The members of one object, matched in any letter case. An error in a member is placed under its key. */
public final class Members {
    private final Map<String, @Nullable Object> values = new HashMap<>();

    /** Reads one value. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(@Nullable Object data);
    }

    public Members(@Nullable Object data, List<String> known) {
        for (Map.Entry<String, ?> member : Plain.object(data).entrySet()) {
            String key = Names.pick("key", member.getKey(), known);
            if (values.containsKey(key)) {
                throw Plain.twice(key);
            }
            values.put(key, member.getValue());
        }
    }

    public boolean has(Object key) {
        return values.containsKey(Names.of(key));
    }

    public @Nullable Object raw(Object key) {
        return values.get(Names.of(key));
    }

    public <T> Option<T> find(Object key, Reader<T> reader) {
        return has(key) ? Option.some(get(key, reader)) : Option.none();
    }

    public <T> T get(Object key, Reader<T> reader) {
        if (!has(key)) {
            throw missing(key);
        }
        try {
            return reader.read(raw(key));
        } catch (BadInputException error) {
            throw error.at(Names.of(key));
        }
    }

    /** Reads a list that is empty when absent. */
    public <T> List<T> list(Object key, Reader<T> item) {
        return has(key) ? get(key, data -> items(data, item)) : List.of();
    }

    /** Reads a flag that is false when absent. */
    public boolean flag(Object key) {
        return has(key) && get(key, Plain::flag);
    }

    public static BadInputException missing(Object key) {
        return new BadInputException(Names.quote(Names.of(key)) + " is missing");
    }

    /** Returns just these members of an object. */
    public static Members only(@Nullable Object data, List<String> keys) {
        return new Members(filtered(data, keys, true), keys);
    }

    /** Returns an object without these members. */
    public static Map<String, ?> without(@Nullable Object data, List<String> keys) {
        return filtered(data, keys, false);
    }

    private static Map<String, ?> filtered(@Nullable Object data, List<String> keys, boolean wanted) {
        Data kept = new Data();
        Plain.object(data).forEach((key, value) -> {
            if (keys.contains(Names.fold(key)) == wanted) {
                kept.with(key, value);
            }
        });
        return kept;
    }

    public static <T> List<T> items(@Nullable Object data, Reader<T> item) {
        return each("", Plain.list(data), item::read);
    }

    /** Reads each member of an object whose keys are the user's own names. */
    public static <T> Map<String, T> entries(@Nullable Object data, Reader<T> reader) {
        Map<String, T> entries = new LinkedHashMap<>();
        Plain.object(data).forEach((name, value) -> entries.put(name, at(name, () -> reader.read(value))));
        return entries;
    }

    /** Reads a list of texts, or one on its own. */
    public static List<String> oneOrMore(@Nullable Object data) {
        return data instanceof String text ? List.of(text) : items(data, Plain::text);
    }

    /** Converts each item of a list, placing an error under the list's key and the item's index. */
    public static <A, T> List<T> each(Object key, List<A> given, Function<? super A, ? extends T> convert) {
        if (given.isEmpty()) {
            return List.of();
        }
        List<T> items = new ArrayList<>(given.size());
        for (A item : given) {
            try {
                items.add(convert.apply(item));
            } catch (BadInputException error) {
                throw error.at(Names.of(key) + "[" + items.size() + "]");
            }
        }
        return Collections.unmodifiableList(items);
    }

    /** Does some reading, placing an error under a key. */
    public static <T> T at(Object key, Supplier<T> reading) {
        return BadInputException.within(Names.of(key), reading);
    }

    /** Reads a whole number within bounds. */
    public static Reader<Integer> whole(int least, int most) {
        return data -> (int) Plain.whole(data, least, most);
    }

    /** Reads the name of one of some things, which an error calls {@code what}. */
    public static <T> Reader<T> oneOf(String what, List<T> candidates) {
        return data -> Names.pick(what, Plain.text(data), candidates);
    }

    public static int anyInt(@Nullable Object data) {
        return (int) Plain.whole(data, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static long anyLong(@Nullable Object data) {
        return Plain.whole(data, Long.MIN_VALUE, Long.MAX_VALUE);
    }
}
