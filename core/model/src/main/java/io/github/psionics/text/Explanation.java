package io.github.psionics.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Why a result came out as it did, step by step.
 *
 * @param lines the steps in order
 */
public record Explanation(List<Line> lines) {
    /** Copies the lines. */
    public Explanation {
        lines = List.copyOf(lines);
    }

    /** Returns the facts of one kind, in order. */
    public <F extends Fact> List<F> facts(Class<F> kind) {
        return lines.stream()
                .map(Line::fact)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Returns the steps that some players may know, each in the form in which they may know it. */
    public Explanation seenBy(Viewer viewer) {
        List<Line> seen = new ArrayList<>();
        lines.forEach(line -> line.fact().seenBy(viewer).forEach(fact -> seen.add(new Line(fact))));
        return new Explanation(seen);
    }

    /** Returns the steps in English, one to a line, each with its origin and citation. */
    @Override
    public String toString() {
        return lines.stream().map(Line::toString).collect(Collectors.joining("\n"));
    }
}
