package io.github.psionics.json.schema;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.json.data.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The JSON Schema of a {@link Shape}. */
public final class ShapeSchema {
    private ShapeSchema() {}

    public static <T> Data of(Param<T> param, String description, Rulebook<?> rules) {
        Data schema = of(param.kind().shape(rules)).with("description", description);
        param.fallback().forEach(value -> schema.with("default", param.kind().write(value, rules)));
        return schema;
    }

    static Data of(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return whole(whole.min(), whole.max());
        } else if (shape instanceof Shape.DiceOrNumber) {
            return either(whole(0, Limits.NUMBER), type("string"));
        } else if (shape instanceof Shape.OneOf allowed) {
            return Data.of("enum", spellings(allowed.names()));
        } else if (shape instanceof Shape.ListOf list) {
            return listOf(of(list.item()));
        } else if (shape instanceof Shape.MapOf map) {
            return mapOf(of(map.value())).with("propertyNames", of(map.key()));
        } else if (shape instanceof Shape.Maybe maybe) {
            return either(of(maybe.value()), type("null"));
        } else if (shape instanceof Shape.Struct struct) {
            Stream<Shape.Member> required = struct.members().stream().filter(Shape.Member::required);
            return object(
                    Data.byName(struct.members(), each -> of(each.shape()).withAny("description", each.description())),
                    required.map(Shape.Member::id).toList());
        }
        return type(shape instanceof Shape.Flag ? "boolean" : "string");
    }

    static Data type(String name) {
        return Data.of("type", name);
    }

    static Data whole(long least, long most) {
        return type("integer")
                .withAny("minimum", least == Long.MIN_VALUE ? null : least)
                .withAny("maximum", most == Long.MAX_VALUE ? null : most);
    }

    /** Strict validators refuse a list of types. */
    static Data either(Data one, Data other) {
        return Data.of("anyOf", List.of(one, other));
    }

    static Data listOf(Object item) {
        return type("array").with("items", item);
    }

    static Data mapOf(Object value) {
        return type("object").with("additionalProperties", value);
    }

    static Data object(Data properties, List<String> required) {
        return mapOf(false).withAny("required", required).with("properties", properties);
    }

    /** A value that is called 15 may be written without quotes. */
    private static List<Object> spellings(List<String> names) {
        List<Object> spellings = new ArrayList<>(names);
        names.stream()
                .filter(name -> name.matches("0|-?[1-9]\\d{0,17}"))
                .forEach(name -> spellings.add(Long.valueOf(name)));
        return spellings;
    }
}
