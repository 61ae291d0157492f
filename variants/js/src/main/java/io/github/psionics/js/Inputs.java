package io.github.psionics.js;

import io.github.psionics.Rulebook;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.json.data.Data;
import org.jspecify.annotations.Nullable;

/** What a form needs to draw an input, as plain data: {@code Input} and {@code Shape} in {@code description.d.ts}. */
final class Inputs {
    private Inputs() {}

    static Data of(String id, String description, Shape shape, boolean required, @Nullable Object fallback) {
        Data input = Data.of("id", id)
                .with("description", description)
                .with("shape", shape(shape))
                .with("required", required);
        return fallback == null ? input : input.with("default", fallback);
    }

    static <T> Data of(Param<T> param, boolean required, Rulebook<?> rules) {
        Object fallback =
                param.fallback().map(value -> param.kind().write(value, rules)).getOrNull();
        return of(param.id(), param.description(), param.kind().shape(rules), required, fallback);
    }

    private static Data of(Shape.Member member) {
        return of(member.id(), member.description(), member.shape(), member.required(), null);
    }

    private static Data shape(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return type("whole")
                    .withAny("min", whole.min() == Long.MIN_VALUE ? null : whole.min())
                    .withAny("max", whole.max() == Long.MAX_VALUE ? null : whole.max());
        } else if (shape instanceof Shape.OneOf allowed) {
            return type("one-of").with("names", allowed.names());
        } else if (shape instanceof Shape.Text text) {
            return type(text.creature() ? "creature" : "text");
        } else if (shape instanceof Shape.ListOf list) {
            return type("list").with("item", shape(list.item()));
        } else if (shape instanceof Shape.MapOf map) {
            return type("map").with("key", shape(map.key())).with("value", shape(map.value()));
        } else if (shape instanceof Shape.Maybe maybe) {
            return type("maybe").with("value", shape(maybe.value()));
        } else if (shape instanceof Shape.Struct struct) {
            return type("struct").with("members", Data.each(struct.members(), Inputs::of));
        }
        return type(shape instanceof Shape.Flag ? "flag" : "dice");
    }

    private static Data type(String name) {
        return Data.of("type", name);
    }
}
