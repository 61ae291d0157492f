package io.github.psionics.cli.terminal;

import io.github.psionics.json.data.Data;
import io.github.psionics.text.Markdown;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A table of text, aligned or as CSV. */
public final class Columns {
    private static final int WIDTH = 110;

    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet rightAligned = new BitSet();

    public Columns add(String... cells) {
        return add(List.of(cells));
    }

    public Columns add(List<String> cells) {
        rows.add(Data.each(cells, Markdown::withoutControls));
        return this;
    }

    /** Aligns the columns from {@code first} up to {@code end} as numbers. */
    public Columns numbers(int first, int end) {
        rightAligned.set(first, end);
        return this;
    }

    /** Returns the rows indented and aligned, with a long last cell folded under itself. */
    List<String> lines() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder start = new StringBuilder("  ");
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String gap = " ".repeat(widths[column] - cell.length());
                if (column == row.size() - 1) {
                    lines.addAll(fold(start + (rightAligned.get(column) ? gap : ""), cell, ""));
                } else if (widths[column] > 0) {
                    start.append(rightAligned.get(column) ? gap + cell : cell + gap)
                            .append("  ");
                }
            }
        }
        return lines;
    }

    /** Breaks text at spaces, so that its later lines stand under its first. The tail is never broken. */
    static List<String> fold(String start, String text, String tail) {
        List<String> words = new ArrayList<>(List.of(text.split(" ", -1)));
        if (!tail.isEmpty()) {
            words.add(" " + tail);
        }
        int room = Math.max(WIDTH / 2, WIDTH - start.length());
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        String margin = start;
        for (String word : words) {
            if (line.length() > 0 && line.length() + word.length() > room) {
                lines.add((margin + line).stripTrailing());
                margin = " ".repeat(start.length());
                line.setLength(0);
            }
            line.append(word).append(' ');
        }
        lines.add((margin + line).stripTrailing());
        return lines;
    }

    public List<String> csv() {
        return Data.each(rows, row -> String.join(",", Data.each(row, Escapes::csv)));
    }
}
