package io.github.psionics.engine.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sheets of a scene, as an array that is never changed once built. Past 32 sheets it is stored in chunks of 32, so
 * a change copies one chunk. Unlike a general persistent vector, it makes all of an action's changes in one copy.
 */
final class SheetChunks {
    private static final int SHIFT = 5;
    private static final int WIDTH = 1 << SHIFT;

    private SheetChunks() {}

    static @Nullable Object[] of(List<?> sheets) {
        if (sheets.size() <= WIDTH) {
            return sheets.toArray(new Object[0]);
        }
        Object[] chunks = new Object[(sheets.size() + WIDTH - 1) / WIDTH];
        Arrays.setAll(chunks, chunk -> of(sheets.subList(chunk * WIDTH, Math.min(sheets.size(), (chunk + 1) * WIDTH))));
        return chunks;
    }

    static @Nullable Object get(@Nullable Object[] sheets, int size, int place) {
        return size <= WIDTH ? sheets[place] : chunk(sheets, place)[place % WIDTH];
    }

    /** Returns a copy of the array with these changes. */
    static @Nullable Object[] with(@Nullable Object[] sheets, int size, @Nullable SheetChange<?> first) {
        @Nullable Object[] copy = sheets.clone();
        for (SheetChange<?> change = first; change != null; change = change.nextChanged) {
            if (size <= WIDTH) {
                copy[change.place] = change.sheet;
            } else {
                ownChunk(copy, sheets, change.place)[change.place % WIDTH] = change.sheet;
            }
        }
        return copy;
    }

    private static @Nullable Object[] ownChunk(@Nullable Object[] copy, @Nullable Object[] original, int place) {
        if (chunk(copy, place) == chunk(original, place)) {
            copy[place >> SHIFT] = chunk(original, place).clone();
        }
        return chunk(copy, place);
    }

    private static @Nullable Object[] chunk(@Nullable Object[] chunks, int place) {
        return (Object[]) Objects.requireNonNull(chunks[place >> SHIFT]);
    }
}
