package io.github.psionics.json.data;

import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One object of plain data, built in order. A key is text, or anything else that has a name. */
public final class Data extends LinkedHashMap<String, Object> {
    private static final long serialVersionUID = 1;

    public static Data of(Object key, @Nullable Object value) {
        return new Data().with(key, value);
    }

    /** Returns an object with a member for each item, under the item's name. */
    public static <T> Data byName(Collection<? extends T> items, Function<T, @Nullable Object> write) {
        Data data = new Data();
        items.forEach(item -> data.with(item, write.apply(item)));
        return data;
    }

    /** Returns an object with a member for each entry, under its key's name. */
    public static <T> Data byKey(Map<?, T> entries, Function<T, @Nullable Object> write) {
        Data data = new Data();
        entries.forEach((key, value) -> data.with(key, write.apply(value)));
        return data;
    }

    @SuppressWarnings("NullAway") // Plain data may hold null.
    public Data with(Object key, @Nullable Object value) {
        put(Names.of(key), value);
        return this;
    }

    /** Adds a member unless it is false, empty, null or an {@link Option} that holds nothing. */
    public Data withAny(Object key, @Nullable Object value) {
        if (value instanceof Option<?> option) {
            return withAny(key, option.getOrNull());
        }
        boolean nothing = value == null
                || (value instanceof Boolean flag && !flag)
                || (value instanceof String text && text.isEmpty())
                || (value instanceof List<?> list && list.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty());
        return nothing ? this : with(key, value);
    }

    public static <T, R> List<R> each(Collection<T> items, Function<? super T, ? extends R> write) {
        List<R> written = new ArrayList<>(items.size());
        for (T item : items) {
            written.add(write.apply(item));
        }
        return written;
    }

    public static <T> List<T> where(Collection<? extends T> items, Predicate<? super T> wanted) {
        List<T> kept = new ArrayList<>(items);
        kept.removeIf(wanted.negate());
        return kept;
    }

    public static <T> List<T> flattened(Collection<? extends Collection<? extends T>> lists) {
        List<T> all = new ArrayList<>();
        lists.forEach(all::addAll);
        return all;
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
