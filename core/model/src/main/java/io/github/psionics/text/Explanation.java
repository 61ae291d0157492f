package io.github.psionics.text;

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

    /** Returns the steps in English, one to a line, each with its origin and citation. */
    @Override
    public String toString() {
        return lines.stream().map(Line::toString).collect(Collectors.joining("\n"));
    }
}
