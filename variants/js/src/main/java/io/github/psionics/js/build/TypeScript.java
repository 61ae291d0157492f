package io.github.psionics.js.build;

import io.github.psionics.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes TypeScript types for the scenario schema: a sheet, a step and a scenario for each system. */
record TypeScript(Map<?, ?> root) {
    private static final String DEFINITIONS = "#/$defs/";
    private static final Pattern WORD_START = Pattern.compile("(?:^|\\W+)(\\w)");

    static String of(Map<String, Object> schema) {
        return new TypeScript(schema).file();
    }

    private String file() {
        StringBuilder file =
                new StringBuilder("// Generated from the scenario schema.\nimport type { Json } from './answer.js';\n");
        at(root, "$defs").forEach((id, schema) -> file.append(alias(typeName(id.toString()), type(schema, ""))));
        List<String> scenarios = new ArrayList<>();
        for (Map<?, ?> system : cases(root)) {
            String name = typeName(at(system, "properties", "system").get("const") + ".scenario");
            scenarios.add(name);
            file.append(alias(name, type(system, "")));
        }
        return file.append(alias("Scenario", union(scenarios))).toString();
    }

    /** Splits a schema whose {@code allOf} has an {@code if} and a {@code then} for each value of one key. */
    private static List<Map<?, ?>> cases(Map<?, ?> schema) {
        Map<Object, Object> shared = new LinkedHashMap<>(schema);
        shared.remove("allOf");
        List<Map<?, ?>> cases = new ArrayList<>();
        for (Object rule : list(schema.get("allOf"))) {
            cases.add(at(merged(merged(shared, at(rule, "then")), at(rule, "if"))));
        }
        return cases;
    }

    /** A case's own schema refines the one that all share, member by member. */
    private static Object merged(Object shared, Object own) {
        if (shared instanceof List<?> some && own instanceof List<?> more) {
            return Stream.concat(some.stream(), more.stream()).distinct().toList();
        }
        if (!(shared instanceof Map<?, ?> general && own instanceof Map<?, ?> particular)) {
            return own;
        }
        Map<Object, Object> both = new LinkedHashMap<>(general);
        particular.forEach((key, value) -> both.merge(key, value, TypeScript::merged));
        return both;
    }

    private String type(@Nullable Object given, String indent) {
        if (!(given instanceof Map<?, ?> schema)) {
            return Boolean.FALSE.equals(given) ? "never" : "Json";
        }
        if (schema.get("$ref") instanceof String path) {
            return path.lastIndexOf('/') == DEFINITIONS.length() - 1 && path.startsWith(DEFINITIONS)
                    ? typeName(path.substring(DEFINITIONS.length()))
                    : type(find(root, path.substring(2).split("/", -1)), indent);
        }
        if (schema.containsKey("allOf")) {
            return union(cases(schema).stream().map(each -> type(each, indent)).toList());
        }
        if (schema.containsKey("const")) {
            return Json.compact(schema.get("const"));
        }
        if (schema.get("enum") instanceof List<?> values) {
            return union(values.stream().map(Json::compact).toList());
        }
        if (schema.get("anyOf") instanceof List<?> choices) {
            return union(choices.stream().map(choice -> type(choice, indent)).toList());
        }
        String kind = Objects.toString(schema.get("type"), "Json");
        return switch (kind) {
            case "integer" -> "number";
            case "array" -> "Array<" + type(schema.get("items"), indent) + ">";
            case "object" -> object(schema, indent);
            default -> kind;
        };
    }

    private String object(Map<?, ?> schema, String indent) {
        if (schema.get("properties") instanceof Map<?, ?> properties && !properties.isEmpty()) {
            return members(properties, list(schema.get("required")), indent);
        }
        String key = schema.containsKey("propertyNames") ? type(schema.get("propertyNames"), indent) : "string";
        return "{ [key in " + key + "]?: " + type(schema.get("additionalProperties"), indent) + " }";
    }

    private String members(Map<?, ?> properties, List<?> required, String indent) {
        String inner = indent + "  ";
        StringBuilder type = new StringBuilder("{\n");
        properties.forEach((key, schema) -> {
            if (schema instanceof Map<?, ?> about && about.get("description") instanceof String text) {
                type.append(inner + "/** " + text.replace("*/", "* /") + " */\n");
            }
            type.append(
                    inner + Json.compact(key) + (required.contains(key) ? ": " : "?: ") + type(schema, inner) + ";\n");
        });
        return type + indent + "}";
    }

    private static String alias(String name, String type) {
        return "\nexport type " + name + " = " + type + ";\n";
    }

    private static String union(List<String> types) {
        return types.isEmpty() ? "never" : String.join(" | ", types);
    }

    /** "void-pirates.sheet" gives VoidPiratesSheet. A name cannot start with a digit, as an id such as "5e" does. */
    private static String typeName(String id) {
        return WORD_START
                .matcher(id)
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT))
                .replaceFirst("^(?=\\d)", "_");
    }

    private static Map<?, ?> at(Object schema, String... keys) {
        return (Map<?, ?>) find(schema, keys);
    }

    private static Object find(Object schema, String... keys) {
        Object found = schema;
        for (String key : keys) {
            found = Objects.requireNonNull(
                    found instanceof List<?> items ? items.get(Integer.parseInt(key)) : ((Map<?, ?>) found).get(key),
                    key);
        }
        return found;
    }

    private static List<?> list(@Nullable Object value) {
        return value instanceof List<?> items ? items : List.of();
    }
}
