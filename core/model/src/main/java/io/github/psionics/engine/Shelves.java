package io.github.psionics.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sheets of a scene, as an array that is never changed once built: flat for a few creatures, and in shelves of 32
 * beyond that, so that one change copies little however large the scene. Unlike a general persistent vector, it makes
 * all of an action's changes in one copy.
 */
final class Shelves {
    private static final int SHIFT = 5;
    private static final int WIDTH = 1 << SHIFT;

    private Shelves() {}

    static @Nullable Object[] of(List<?> sheets) {
        if (sheets.size() <= WIDTH) {
            return sheets.toArray(new Object[0]);
        }
        Object[] shelves = new Object[(sheets.size() + WIDTH - 1) / WIDTH];
        Arrays.setAll(
                shelves, shelf -> of(sheets.subList(shelf * WIDTH, Math.min(sheets.size(), (shelf + 1) * WIDTH))));
        return shelves;
    }

    static @Nullable Object get(@Nullable Object[] sheets, int size, int place) {
        return size <= WIDTH ? sheets[place] : shelf(sheets, place)[place % WIDTH];
    }

    /** Returns the array with the sheets of those seats that were changed; the same array if none was. */
    static @Nullable Object[] with(@Nullable Object[] sheets, int size, @Nullable Seat<?> first) {
        @Nullable Object[] copy = sheets;
        for (Seat<?> seat = first; seat != null; seat = seat.next) {
            if (seat.isChanged()) {
                copy = copy == sheets ? sheets.clone() : copy;
                if (size <= WIDTH) {
                    copy[seat.place] = seat.sheet;
                } else {
                    ownShelf(copy, sheets, seat.place)[seat.place % WIDTH] = seat.sheet;
                }
            }
        }
        return copy;
    }

    private static @Nullable Object[] ownShelf(@Nullable Object[] copy, @Nullable Object[] original, int place) {
        if (shelf(copy, place) == shelf(original, place)) {
            copy[place >> SHIFT] = shelf(original, place).clone();
        }
        return shelf(copy, place);
    }

    private static @Nullable Object[] shelf(@Nullable Object[] shelves, int place) {
        return (Object[]) Objects.requireNonNull(shelves[place >> SHIFT]);
    }
}
