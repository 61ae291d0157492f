package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.github.psionics.rule.Ruling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** What {@code --vary} runs through: a ruling, {@code action}, {@code repeat}, a parameter or a field, and its values as typed. */
public record Axis(String key, List<String> values) {
    private static final int MOST_VALUES = 200;
    private static final int MOST_POINTS = 2_000;
    private static final Pattern SOME_OF = Pattern.compile("(?is)\\s*(\\d+)\\s+of\\s+(\\S.*)");

    /** Reads {@code name=0..4}, {@code name=0..60..10}, {@code name=a,b,c}, {@code name=2 of a,b,c}, or the bare name of a ruling. */
    public static Axis parse(String text, Rulebook<?> rules, CommaList lists) {
        if (!text.contains("=")) {
            Ruling<?> ruling = ruling(text, rules);
            return new Axis(ruling.id(), Data.each(ruling.values(), Names::of));
        }
        Assignment word = Assignment.parse(text);
        Set<String> values = new LinkedHashSet<>();
        Matcher some = SOME_OF.matcher(word.value());
        if (some.matches()) {
            List<String> items = lists.split(some.group(2));
            Limits.require(items.size(), MOST_VALUES, "items to choose from");
            Typed typed = new Typed(some.group(1));
            long size = Members.at("how many to choose", () -> Plain.whole(typed, 1, items.size()));
            subsets(items, size).forEach(subset -> values.add(String.join(",", subset)));
        } else {
            for (String item : lists.split(word.value())) {
                values.addAll(item.contains("..") ? range(item) : List.of(item));
                Limits.require(values.size(), MOST_VALUES, "values on an axis");
            }
        }
        if (values.isEmpty()) {
            throw new BadInputException("give " + word.key() + " a range such as 0..4, or a list");
        }
        return new Axis(word.key(), List.copyOf(values));
    }

    /** Returns every way to choose some of the items, each in the items' order. */
    private static List<List<String>> subsets(List<String> items, long size) {
        List<List<String>> all = new ArrayList<>(size == 0 ? List.of(List.of()) : List.of());
        for (int first = 0; size > 0 && first <= items.size() - size; first++) {
            for (List<String> rest : subsets(items.subList(first + 1, items.size()), size - 1)) {
                all.add(Data.joined(List.of(items.get(first)), rest));
            }
            Limits.require(all.size(), MOST_VALUES, "values on an axis");
        }
        return all;
    }

    private static Ruling<?> ruling(String name, Rulebook<?> rules) {
        try {
            return Names.pick("ruling", name, rules.rulings());
        } catch (BadInputException error) {
            throw new BadInputException("anything but a ruling needs its values, as in " + Names.quote(name + "=0..4")
                    + "; " + error.problem());
        }
    }

    private static List<String> range(String text) {
        String[] parts = text.split("\\.\\.", 3);
        long first = Plain.whole(new Typed(parts[0]), -Limits.SECONDS, Limits.SECONDS);
        long last = Plain.whole(new Typed(parts[1]), -Limits.SECONDS, Limits.SECONDS);
        long stride = parts.length > 2 ? Plain.whole(new Typed(parts[2]), 1, Limits.SECONDS) : 1;
        long count = Math.abs(last - first) / stride + 1;
        Limits.require(count, MOST_VALUES, "values on an axis");
        return LongStream.range(0, count)
                .mapToObj(index -> Long.toString(first + Long.signum(last - first) * index * stride))
                .toList();
    }

    /** Returns every combination of the axes' values, the last axis changing fastest. */
    public static List<List<Point>> grid(List<Axis> axes) {
        List<List<Point>> grid = List.of(List.of());
        for (Axis axis : axes) {
            List<List<Point>> longer = new ArrayList<>();
            grid.forEach(start -> axis.points().forEach(point -> longer.add(Data.joined(start, List.of(point)))));
            grid = longer;
        }
        Limits.require(grid.size(), MOST_POINTS, "points for --vary");
        return grid;
    }

    public boolean isAction() {
        return Named.same(key, "action");
    }

    public boolean isNumeric() {
        return values.stream().allMatch(value -> value.matches("-?\\d{1,15}"));
    }

    public List<Point> points() {
        return Data.each(values, value -> new Point(this, value));
    }

    public record Point(Axis axis, String value) {
        public Assignment word() {
            return new Assignment(axis.key, value);
        }

        @Override
        public String toString() {
            return axis.key + "=" + value;
        }
    }
}
