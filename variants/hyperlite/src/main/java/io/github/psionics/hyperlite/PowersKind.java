package io.github.psionics.hyperlite;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Shape;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The powers on a sheet. One character may be taken from system to system, so each reads both forms: ranks by id, and
 * a list of ids, which stands for rank 1 in each.
 */
record PowersKind(Kind<String> ids, boolean ranked) implements Kind<Map<String, Integer>> {
    @Override
    public Map<String, Integer> read(@Nullable Object data, Rulebook<?> rules) {
        if (data instanceof Map) {
            return checked(ranks().read(data, rules));
        }
        Map<String, Integer> known = new TreeMap<>();
        ids.list().read(data, rules).forEach(id -> known.put(id, 1));
        return known;
    }

    @Override
    public @Nullable Object write(Map<String, Integer> value, Rulebook<?> rules) {
        return ranked
                ? ranks().write(value, rules)
                : ids.list().write(List.copyOf(new TreeSet<>(value.keySet())), rules);
    }

    @Override
    public Shape shape(Rulebook<?> rules) {
        return ranked ? ranks().shape(rules) : ids.list().shape(rules);
    }

    @Override
    public Map<String, Integer> checked(Map<String, Integer> value) {
        Map<String, Integer> known = new TreeMap<>();
        ranks().checked(value).forEach((id, rank) -> {
            if (rank > 0) {
                known.put(id, ranked ? rank : 1);
            }
        });
        return known;
    }

    private Kind<Map<String, Integer>> ranks() {
        return ids.mapTo(Kind.whole(0, Limits.NUMBER));
    }
}
