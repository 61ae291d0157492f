package io.github.psionics.text;

import io.github.psionics.play.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Why a result came out as it did, step by step. It holds facts, and builds their words when they are read. */
public record Explanation(List<Fact> facts) {
    public Explanation {
        facts = List.copyOf(facts);
    }

    /** Returns a line for each fact. */
    public List<Line> lines() {
        Line[] lines = new Line[facts.size()];
        Arrays.setAll(lines, index -> new Line(facts.get(index)));
        return List.of(lines);
    }

    /** Returns the facts of one kind, in order. */
    public <F extends Fact> List<F> facts(Class<F> kind) {
        List<F> found = new ArrayList<>();
        for (Fact fact : facts) {
            if (kind.isInstance(fact)) {
                found.add(kind.cast(fact));
            }
        }
        return List.copyOf(found);
    }

    /** Returns the steps in English, one to a line, each with its origin and citation. */
    @Override
    public String toString() {
        return lines().stream().map(Line::toString).collect(Collectors.joining("\n"));
    }
}
