package io.github.psionics.testkit;

import io.github.psionics.Limits;
import io.github.psionics.field.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Makes up plain data of a given shape, mostly of the sizes that come up at a table. */
final class RandomData {
    private static final List<Long> ROUND_NUMBERS =
            List.of(-30L, -10L, -5L, -2L, -1L, 25L, 30L, 50L, 60L, 100L, 600L, 1_000L);
    private static final List<Long> SPANS =
            List.of(1L, 6L, 15L, 60L, 600L, 3_600L, 14_400L, 28_800L, 86_400L, 604_800L);
    private static final List<String> WORDS = List.of("fire", "stone");

    private final Random random;

    RandomData(Random random) {
        this.random = random;
    }

    <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }

    @Nullable
    Object of(Shape shape) {
        if (shape instanceof Shape.Whole range) {
            return whole(range);
        } else if (shape instanceof Shape.DiceOrNumber) {
            return oneIn(4) ? pick(List.of("1d4", "1d4-2", "1d6+1")) : whole(new Shape.Whole(0, Limits.NUMBER));
        } else if (shape instanceof Shape.OneOf allowed) {
            return allowed.names().isEmpty() ? null : pick(allowed.names());
        } else if (shape instanceof Shape.Text text) {
            return pick(text.creature() ? Generators.CREATURES : WORDS);
        } else if (shape instanceof Shape.Maybe maybe) {
            return oneIn(5) ? null : of(maybe.value());
        } else if (shape instanceof Shape.ListOf list) {
            List<@Nullable Object> items = several(list.item());
            return oneIn(10) ? items : items.stream().distinct().toList();
        } else if (shape instanceof Shape.MapOf map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            several(map.key()).forEach(key -> entries.put(String.valueOf(key), of(map.value())));
            return entries;
        } else if (shape instanceof Shape.Struct struct) {
            return members(struct);
        }
        return random.nextBoolean();
    }

    private List<@Nullable Object> several(Shape shape) {
        List<@Nullable Object> items = new ArrayList<>();
        for (int left = oneIn(10) ? random.nextInt(9) : 1 + random.nextInt(3); left > 0; left--) {
            items.add(of(shape));
        }
        return items;
    }

    /** Effects are left to play, which alone knows what amounts and subjects they can have. */
    private Map<String, @Nullable Object> members(Shape.Struct struct) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        int odds = pick(List.of(1, 2, 4, 10));
        for (Shape.Member member : struct.members()) {
            if (!member.id().equals("effects") && (member.required() || oneIn(odds))) {
                members.put(member.id(), of(member.shape()));
            }
        }
        return members;
    }

    private long whole(Shape.Whole range) {
        long number;
        if (range.max() > Limits.NUMBER) {
            number = pick(SPANS);
        } else if (oneIn(100)) {
            number = random.nextBoolean() ? range.min() : range.max();
        } else if (oneIn(6)) {
            number = pick(ROUND_NUMBERS);
        } else {
            long least = Math.max(0, range.min());
            number = least + random.nextLong(1 + Math.max(0, Math.min(range.max() - least, pick(List.of(3, 12, 20)))));
        }
        return Math.max(range.min(), Math.min(range.max(), number));
    }
}
