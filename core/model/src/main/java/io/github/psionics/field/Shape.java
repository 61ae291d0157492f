package io.github.psionics.field;

import io.github.psionics.Named;
import io.github.psionics.dice.Dice;
import java.util.List;
import java.util.stream.Collectors;

/** The form of a value as plain data: what a schema, a host's form or a help page needs to know. */
public sealed interface Shape {
    /** A whole number from {@code min} to {@code max}, both included. */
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

    record OneOf(List<String> names) implements Shape {
        @Override
        public String toString() {
            return String.join(", ", names);
        }
    }

    /** Any text or, if {@code creature} is set, the name of a creature of the scene. */
    record Text(boolean creature) implements Shape {
        @Override
        public String toString() {
            return creature ? "a creature's name" : "text";
        }
    }

    record ListOf(Shape item) implements Shape {
        @Override
        public String toString() {
            return "a list of: " + item;
        }
    }

    /** An object whose values all have one shape. */
    record MapOf(Shape key, Shape value) implements Shape {
        @Override
        public String toString() {
            return "(" + value + ") for each of: " + key;
        }
    }

    /** A value, or null. */
    record Maybe(Shape value) implements Shape {
        @Override
        public String toString() {
            return value + ", or none";
        }
    }

    /** An object with named members. */
    record Struct(List<Member> members) implements Shape {
        @Override
        public String toString() {
            return members.stream().map(Member::id).collect(Collectors.joining(", ", "an object of: ", ""));
        }
    }

    /** One member of a {@link Struct}. */
    record Member(String id, String description, Shape shape, boolean required) implements Named {}
}
