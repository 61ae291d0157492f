package io.github.psionics.json;

import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.schema.KeySchema;
import io.github.psionics.json.schema.ShapeSchema;
import io.github.psionics.json.schema.SystemSchema;
import java.util.List;
import java.util.Map;

/** The JSON Schema of scenarios and saved games, derived from the systems' own descriptions of their fields. */
public final class Schema {
    private Schema() {}

    /** Returns the schema (draft 2020-12) for these systems as plain data. It knows names in their own case only. */
    public static Map<String, Object> of(Systems systems) {
        List<Rulebook<?>> all = systems.all();
        Data properties = new Data();
        Key.ALL.forEach(key -> properties.with(
                key,
                KeySchema.of(key, all).with("description", key.description()).map()));
        Data definitions = new Data();
        all.forEach(rules -> new SystemSchema(rules).define(definitions));
        Data schema = Data.of("$schema", "https://json-schema.org/draft/2020-12/schema")
                .with("title", "Psionics scenario");
        ShapeSchema.object(properties, List.of(Key.SYSTEM.id())).map().forEach(schema::with);
        return schema.withAny("allOf", Data.each(all, rules -> new SystemSchema(rules).whenNamed()))
                .with("$defs", definitions.map())
                .map();
    }
}
