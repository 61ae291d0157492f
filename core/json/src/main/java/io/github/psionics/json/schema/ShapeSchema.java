package io.github.psionics.json.schema;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.json.data.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a {@link Shape}. */
public final class ShapeSchema {
    private ShapeSchema() {}

    public static Map<String, Object> of(Param<?> param, Rulebook<?> rules) {
        return of(param, param.description(), rules);
    }

    public static <T> Map<String, Object> of(Param<T> param, String description, Rulebook<?> rules) {
        Data schema = of(param.kind().shape(rules)).with("description", description);
        param.fallback().forEach(value -> schema.with("default", param.kind().write(value, rules)));
        return schema.map();
    }

    public static Data of(Shape shape) {
        if (shape instanceof Shape.Whole whole) {
            return Data.of("type", "integer")
                    .withAny("minimum", whole.min() == Long.MIN_VALUE ? null : whole.min())
                    .withAny("maximum", whole.max() == Long.MAX_VALUE ? null : whole.max());
        } else if (shape instanceof Shape.DiceOrNumber) {
            return either(of(new Shape.Whole(0, Limits.NUMBER)), Data.of("type", "string"));
        } else if (shape instanceof Shape.OneOf allowed) {
            return Data.of("enum", spellings(allowed.names()));
        } else if (shape instanceof Shape.ListOf list) {
            return listOf(of(list.item()).map());
        } else if (shape instanceof Shape.MapOf map) {
            return mapOf(of(map.value()).map())
                    .with("propertyNames", of(map.key()).map());
        } else if (shape instanceof Shape.Maybe maybe) {
            return either(of(maybe.value()), Data.of("type", "null"));
        } else if (shape instanceof Shape.Struct struct) {
            Data properties = new Data();
            for (Shape.Member member : struct.members()) {
                Data schema = of(member.shape()).withAny("description", member.description());
                properties.with(member, schema.map());
            }
            Stream<Shape.Member> required = struct.members().stream().filter(Shape.Member::required);
            return object(properties, required.map(Shape.Member::id).toList());
        }
        return Data.of("type", shape instanceof Shape.Flag ? "boolean" : "string");
    }

    /** Strict validators refuse a list of types. */
    static Data either(Data one, Data other) {
        return Data.of("anyOf", List.of(one.map(), other.map()));
    }

    public static Data listOf(Object item) {
        return Data.of("type", "array").with("items", item);
    }

    public static Data mapOf(Object value) {
        return Data.of("type", "object").with("additionalProperties", value);
    }

    public static Data object(Data properties, List<String> required) {
        return mapOf(false).withAny("required", required).with("properties", properties.map());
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
