package io.github.psionics.plain;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An unmodifiable list in which {@link Names} finds an exact name at once. */
final class Indexed<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;
    private final Map<String, Integer> places = new HashMap<>();

    Indexed(List<T> items) {
        this.items = List.copyOf(items);
        for (int place = 0; place < items.size(); place++) {
            places.putIfAbsent(Names.of(items.get(place)), place);
        }
    }

    /** Returns -1 if nothing is spelt so. */
    int placeOf(String name) {
        return places.getOrDefault(name, -1);
    }

    @Override
    public int indexOf(@Nullable Object item) {
        int place = item == null ? -1 : placeOf(Names.of(item));
        return place < 0 || items.get(place).equals(item) ? place : items.indexOf(item);
    }

    @Override
    public T get(int place) {
        return items.get(place);
    }

    @Override
    public int size() {
        return items.size();
    }
}
