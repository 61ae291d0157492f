package io.github.psionics.json;

import io.github.psionics.Systems;
import io.github.psionics.json.schema.ScenarioSchema;
import java.util.Map;

/** The JSON Schema of scenarios and saved games, derived from the systems' own descriptions of their fields. */
public final class Schema {
    private Schema() {}

    /** Returns the schema (draft 2020-12) for these systems as plain data. It knows names in their own case only. */
    public static Map<String, Object> of(Systems systems) {
        return ScenarioSchema.of(systems.all());
    }
}
