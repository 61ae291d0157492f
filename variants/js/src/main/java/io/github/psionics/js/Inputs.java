package io.github.psionics.js;

import io.github.psionics.Rulebook;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import java.util.Map;

/** What a form needs to draw an input, as plain data: {@code Input} and {@code Shape} in {@code description.d.ts}. */
final class Inputs {
    private Inputs() {}

    static Members of(String id, String description, Shape shape, boolean required) {
        return Members.of("id", id)
                .with("description", description)
                .with("shape", shape(shape).map())
                .with("required", required);
    }

    static <T> Map<String, Object> of(Param<T> param, boolean required, Rulebook<?> rules) {
        return of(param.id(), param.description(), param.kind().shape(rules), required)
                .with(
                        "default",
                        param.fallback()
                                .map(value -> param.kind().write(value, rules))
                                .getOrNull())
                .map();
    }

    private static Members shape(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return type("whole")
                    .with("min", whole.min() == Long.MIN_VALUE ? null : whole.min())
                    .with("max", whole.max() == Long.MAX_VALUE ? null : whole.max());
        } else if (shape instanceof Shape.OneOf allowed) {
            return type("one-of").with("names", allowed.names());
        } else if (shape instanceof Shape.Text text) {
            return type(text.creature() ? "creature" : "text");
        } else if (shape instanceof Shape.ListOf list) {
            return type("list").with("item", shape(list.item()).map());
        } else if (shape instanceof Shape.MapOf map) {
            return type("map")
                    .with("key", shape(map.key()).map())
                    .with("value", shape(map.value()).map());
        } else if (shape instanceof Shape.Maybe maybe) {
            return type("maybe").with("value", shape(maybe.value()).map());
        } else if (shape instanceof Shape.Struct struct) {
            return type("struct")
                    .with(
                            "members",
                            struct.members().stream()
                                    .map(member -> of(
                                                    member.id(),
                                                    member.description(),
                                                    member.shape(),
                                                    member.required())
                                            .map())
                                    .toList());
        }
        return type(shape instanceof Shape.Flag ? "flag" : "dice");
    }

    private static Members type(String name) {
        return Members.of("type", name);
    }
}
