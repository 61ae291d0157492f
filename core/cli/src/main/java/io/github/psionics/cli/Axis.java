package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Typed;
import io.github.psionics.rule.Ruling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * What {@code --vary} runs through.
 *
 * @param key a ruling, {@code action}, {@code repeat}, a parameter, or a creature's field
 * @param values the values, as they would be typed
 */
record Axis(String key, List<String> values) {
    private static final int MOST_VALUES = 200;

    /** Reads {@code name=0..4}, {@code name=0..60..10}, {@code name=a,b,c}, or the bare name of a ruling. */
    static Axis parse(String text, Rulebook<?> rules) {
        try {
            if (!text.contains("=")) {
                Ruling<?> ruling = ruling(text, rules);
                return new Axis(
                        ruling.id(), ruling.values().stream().map(Names::of).toList());
            }
            Assignment word = Assignment.parse(text);
            Set<String> values = new LinkedHashSet<>();
            for (Typed item : new Typed(word.value()).items()) {
                values.addAll(item.text().contains("..") ? range(item.text()) : List.of(item.text()));
                Limits.require(values.size(), MOST_VALUES, "values on an axis");
            }
            if (values.isEmpty()) {
                throw new BadInputException("give " + word.key() + " a range such as 0..4, or a list");
            }
            return new Axis(word.key(), List.copyOf(values));
        } catch (BadInputException error) {
            throw error.at(Switch.VARY.id());
        }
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

    boolean isAction() {
        return Names.fold(key).equals("action");
    }

    boolean isNumeric() {
        return values.stream().allMatch(value -> value.matches("-?\\d{1,15}"));
    }

    List<Point> points() {
        return values.stream().map(value -> new Point(this, value)).toList();
    }

    /**
     * One value of an axis.
     *
     * @param axis the axis
     * @param value the value
     */
    record Point(Axis axis, String value) {
        boolean isAction() {
            return axis.isAction();
        }

        Assignment word() {
            return new Assignment(axis.key, value);
        }

        @Override
        public String toString() {
            return axis.key + "=" + value;
        }
    }
}
