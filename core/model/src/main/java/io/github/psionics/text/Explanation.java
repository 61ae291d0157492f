package io.github.psionics.text;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Why a result came out as it did, step by step. It holds facts, and builds their words when they are read. */
public final class Explanation {
    private final Object[] facts;

    private Explanation(Object[] facts) {
        this.facts = facts;
    }

    /** Returns the explanation of these facts, in order. */
    public static Explanation of(List<? extends Fact> facts) {
        return new Explanation(facts.toArray());
    }

    public List<Line> lines() {
        return new AbstractList<>() {
            @Override
            public Line get(int index) {
                return new Line((Fact) facts[index]);
            }

            @Override
            public int size() {
                return facts.length;
            }
        };
    }

    /** Returns the facts of one kind, in order. */
    public <F extends Fact> List<F> facts(Class<F> kind) {
        List<F> found = new ArrayList<>();
        for (Object fact : facts) {
            if (kind.isInstance(fact)) {
                found.add(kind.cast(fact));
            }
        }
        return found.isEmpty() ? List.of() : Collections.unmodifiableList(found);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Explanation that && Arrays.equals(facts, that.facts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(facts);
    }

    /** Returns the steps in English, one to a line, each with its origin and citation. */
    @Override
    public String toString() {
        return lines().stream().map(Line::toString).collect(Collectors.joining("\n"));
    }
}
