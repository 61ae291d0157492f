package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import java.util.List;

/** The things that a power takes hold of: how many there are, and their sizes added up. */
public record Load(int count, long size) {
    public static final Param<Integer> COUNT = Param.number(
                    "count", "How many things the power takes hold of.", 1, Limits.NUMBER)
            .orElse(1);
    public static final Param<Integer> SIZE =
            Param.count("size", "The Size of each of them.").orElse(1);
    public static final Param<List<Integer>> SIZES = Param.of(
            "sizes",
            "One Size for each thing, in place of count and size, where they differ.",
            Kind.whole(0, Limits.NUMBER).list());

    /**
     * Reads the load of an action.
     *
     * @throws BadInputException if {@code sizes} is empty, or comes with {@code count} or {@code size}
     */
    public static Load of(Action<HyperliteSheet> action) {
        if (!action.has(SIZES)) {
            int count = action.get(COUNT);
            return new Load(count, (long) count * action.get(SIZE));
        }
        List<Integer> sizes = action.get(SIZES);
        if (sizes.isEmpty() || action.has(COUNT) || action.has(SIZE)) {
            throw new BadInputException("give either a list of one or more sizes, or count and size").at(SIZES.id());
        }
        long total = 0;
        for (int size : sizes) {
            total += size;
        }
        return new Load(sizes.size(), total);
    }
}
