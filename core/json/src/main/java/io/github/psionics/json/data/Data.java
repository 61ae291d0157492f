package io.github.psionics.json.data;

import io.github.psionics.plain.Names;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds one object of plain data, in order. */
public final class Data {
    private final Map<String, Object> members = new LinkedHashMap<>();

    public static Data of(Object key, @Nullable Object value) {
        return new Data().with(key, value);
    }

    @SuppressWarnings("NullAway") // Plain data may hold null.
    public Data with(Object key, @Nullable Object value) {
        members.put(key instanceof String name ? name : Names.of(key), value);
        return this;
    }

    /** Adds a member unless it is false, absent or empty. */
    public Data withAny(Object key, @Nullable Object value) {
        boolean nothing = value == null
                || (value instanceof Boolean flag && !flag)
                || (value instanceof String text && text.isEmpty())
                || (value instanceof List<?> list && list.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty());
        return nothing ? this : with(key, value);
    }

    public Map<String, Object> map() {
        return members;
    }

    public static <T, R> List<R> each(Collection<T> items, Function<? super T, ? extends R> write) {
        List<R> written = new ArrayList<>(items.size());
        for (T item : items) {
            written.add(write.apply(item));
        }
        return written;
    }

    public static <T> List<T> joined(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** Returns a list that makes each item only as it is read, so that a long log is never all in memory as data. */
    public static <T> List<Object> lazily(List<T> items, Function<? super T, ?> write) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return write.apply(items.get(index));
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }
}
