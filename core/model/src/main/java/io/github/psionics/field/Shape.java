package io.github.psionics.field;

import io.github.psionics.Named;
import io.github.psionics.dice.Dice;
import java.util.List;
import java.util.stream.Collectors;

/** The form of a value as plain data: what a schema, a host's form or a help page needs to know. */
public sealed interface Shape {
    /**
     * A whole number.
     *
     * @param min the least allowed
     * @param max the most allowed
     */
    record Whole(long min, long max) implements Shape {
        @Override
        public String toString() {
            return min + " to " + max;
        }
    }

    /** A whole number of 0 or more, or text that {@link Dice#parse} reads. */
    record DiceOrNumber() implements Shape {
        @Override
        public String toString() {
            return "a number or dice";
        }
    }

    record Flag() implements Shape {
        @Override
        public String toString() {
            return "true or false";
        }
    }

    /**
     * One of some names.
     *
     * @param names those allowed
     */
    record OneOf(List<String> names) implements Shape {
        @Override
        public String toString() {
            return String.join(", ", names);
        }
    }

    /**
     * Text.
     *
     * @param creature whether it names a creature of the scene
     */
    record Text(boolean creature) implements Shape {
        @Override
        public String toString() {
            return creature ? "a creature's name" : "text";
        }
    }

    /**
     * A list.
     *
     * @param item the shape of each item
     */
    record ListOf(Shape item) implements Shape {
        @Override
        public String toString() {
            return "a list of: " + item;
        }
    }

    /**
     * An object with values of one shape.
     *
     * @param key the shape of the keys
     * @param value the shape of the values
     */
    record MapOf(Shape key, Shape value) implements Shape {
        @Override
        public String toString() {
            return "(" + value + ") for each of: " + key;
        }
    }

    /**
     * A value, or null.
     *
     * @param value the shape when there is one
     */
    record Maybe(Shape value) implements Shape {
        @Override
        public String toString() {
            return value + ", or none";
        }
    }

    /**
     * An object with named members.
     *
     * @param members those allowed
     */
    record Struct(List<Member> members) implements Shape {
        @Override
        public String toString() {
            return members.stream().map(Member::id).collect(Collectors.joining(", ", "an object of: ", ""));
        }
    }

    /**
     * One member of a {@link Struct}.
     *
     * @param id its name
     * @param description what it means
     * @param shape its shape
     * @param required whether it must be given
     */
    record Member(String id, String description, Shape shape, boolean required) implements Named {}
}
