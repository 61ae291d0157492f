package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kinds that are built from other kinds. */
final class CompositeKinds {
    private CompositeKinds() {}

    record ListOf<T>(Kind<T> item) implements Kind<List<T>> {
        @Override
        public List<T> read(@Nullable Object data, Vocabulary rules) {
            List<?> given = Plain.list(data);
            Limits.require(given.size(), Limits.ITEMS, "items in a list");
            List<T> items = new ArrayList<>(given.size());
            for (Object each : given) {
                try {
                    items.add(item.read(each, rules));
                } catch (BadInputException error) {
                    throw error.at("[" + items.size() + "]");
                }
            }
            return List.copyOf(items);
        }

        @Override
        public Object write(List<T> value, Vocabulary rules) {
            List<@Nullable Object> items = new ArrayList<>(value.size());
            for (T each : value) {
                items.add(item.write(each, rules));
            }
            return Collections.unmodifiableList(items);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.ListOf(item.shape(rules));
        }

        @Override
        public List<T> checked(List<T> value) {
            Limits.require(value.size(), Limits.ITEMS, "items in a list");
            List<T> items = new ArrayList<>(value);
            items.replaceAll(item::checked);
            return List.copyOf(items);
        }
    }

    record MapOf<K, V>(Kind<K> keys, Kind<V> values) implements Kind<Map<K, V>> {
        @Override
        public Map<K, V> read(@Nullable Object data, Vocabulary rules) {
            Map<K, V> entries = new HashMap<>();
            Set<String> seen = new HashSet<>();
            for (Map.Entry<String, ?> entry : Plain.object(data).entrySet()) {
                K key = keys.read(entry.getKey(), rules);
                if (!seen.add(Names.fold(entry.getKey()))) {
                    throw Plain.twice(entry.getKey());
                }
                entries.put(key, BadInputException.within(entry.getKey(), () -> values.read(entry.getValue(), rules)));
            }
            return checked(entries);
        }

        @Override
        public Object write(Map<K, V> value, Vocabulary rules) {
            Map<String, @Nullable Object> entries = new TreeMap<>();
            value.forEach(
                    (key, each) -> entries.put(String.valueOf(keys.write(key, rules)), values.write(each, rules)));
            return Collections.unmodifiableMap(entries);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.MapOf(keys.shape(rules), values.shape(rules));
        }

        @Override
        public Map<K, V> checked(Map<K, V> value) {
            Limits.require(value.size(), Limits.ITEMS, "items in a list");
            List<Map.Entry<K, V>> sorted = new ArrayList<>(value.entrySet());
            sorted.sort(Comparator.comparing(entry -> Names.of(entry.getKey())));
            Map<K, V> entries = new LinkedHashMap<>();
            sorted.forEach(entry -> entries.put(keys.checked(entry.getKey()), values.checked(entry.getValue())));
            return Collections.unmodifiableMap(entries);
        }
    }

    record Maybe<T>(Kind<T> present) implements Kind<Option<T>> {
        @Override
        public Option<T> read(@Nullable Object data, Vocabulary rules) {
            boolean absent = data == null
                    || (data instanceof Typed typed && Names.fold(typed.text()).equals("none"));
            return absent ? Option.none() : Option.some(present.read(data, rules));
        }

        @Override
        public @Nullable Object write(Option<T> value, Vocabulary rules) {
            return value.isEmpty() ? null : present.write(value.get(), rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.Maybe(present.shape(rules));
        }

        @Override
        public Option<T> checked(Option<T> value) {
            return value.map(present::checked);
        }
    }

    record Converted<T, U>(Kind<T> base, Function<T, U> from, Function<U, T> to) implements Kind<U> {
        @Override
        public U read(@Nullable Object data, Vocabulary rules) {
            return from.apply(base.read(data, rules));
        }

        @Override
        public @Nullable Object write(U value, Vocabulary rules) {
            return base.write(to.apply(value), rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return base.shape(rules);
        }

        @Override
        public U checked(U value) {
            return from.apply(base.checked(to.apply(value)));
        }
    }
}
