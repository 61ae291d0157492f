package io.github.psionics.json;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.scenario.Key;
import io.github.psionics.json.schema.ShapeSchema;
import io.github.psionics.odds.Simulation;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Ruling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The JSON Schema of scenarios and saved games, derived from the systems' own descriptions of their fields. */
public final class Schema {
    private static final Shape TEXT = new Shape.Text(false);
    private static final Shape NUMBER = new Shape.Whole(Long.MIN_VALUE, Long.MAX_VALUE);
    private static final Shape FLAG = new Shape.Flag();

    private Schema() {}

    /** Returns the schema (draft 2020-12) for these systems as plain data. It knows names in their own case only. */
    public static Map<String, Object> of(Systems systems) {
        List<Rulebook<?>> all = systems.all();
        Data properties = new Data();
        for (Key key : Key.ALL) {
            properties.with(
                    key, shared(key, all).with("description", key.description()).map());
        }
        Data definitions = new Data();
        for (Rulebook<?> rules : all) {
            definitions
                    .with(rules.id() + ".sheet", ShapeSchema.of(sheet(rules)).map())
                    .with(rules.id() + ".step", Map.of("oneOf", Data.each(rules.actions(), type -> step(type, rules))));
        }
        Data schema = Data.of("$schema", "https://json-schema.org/draft/2020-12/schema")
                .with("title", "Psionics scenario");
        ShapeSchema.object(properties, List.of(Key.SYSTEM.id())).map().forEach(schema::with);
        return schema.withAny("allOf", Data.each(all, Schema::particular))
                .with("$defs", definitions.map())
                .map();
    }

    private static Data shared(Key key, List<Rulebook<?>> all) {
        return switch (key) {
            case ID -> new Data();
            case SCHEMA, ACTOR, TURN -> ShapeSchema.of(TEXT);
            case FORMAT -> ShapeSchema.of(new Shape.Whole(1, SavedGame.FORMAT));
            case SYSTEM -> Data.of("enum", Data.each(all, Rulebook::id));
            case ASK -> Data.of("enum", Data.each(List.of(Ask.values()), Names::of));
            case SETTINGS, RULINGS, PAUSED -> Data.of("type", "object");
            case CREATURES -> Data.of("type", "object").with("maxProperties", Limits.CREATURES);
            case STEPS -> Data.of("type", "array").with("maxItems", Limits.STEPS);
            case COMBAT, PAUSE -> ShapeSchema.of(FLAG);
            case GENERATOR ->
                ShapeSchema.object(
                        Data.of("seed", large().map()).with("position", large().map()), List.of("seed", "position"));
            case REPEAT -> ShapeSchema.of(new Shape.Whole(0, Limits.STEPS));
            case TRIALS -> ShapeSchema.of(new Shape.Whole(1, Simulation.MOST_TRIALS));
            case SEED -> large();
            case DICE, TOTALS -> ShapeSchema.of(new Shape.ListOf(NUMBER));
            case OF, ORDER, BY_HAND, VIEWER, TARGETS -> ShapeSchema.of(new Shape.ListOf(TEXT));
            case CHOICES -> choices();
            case UNTIL, CLAIM -> ShapeSchema.of(new Shape.ListOf(TEXT)).with("type", List.of("array", "string"));
        };
    }

    private static Data large() {
        return Data.of(
                "anyOf",
                List.of(
                        Map.of("type", "integer"),
                        Data.of("type", "string").with("pattern", "^-?[0-9]+$").map()));
    }

    private static Data choices() {
        return ShapeSchema.listOf(Map.of("type", List.of("string", "integer")));
    }

    private static Map<String, Object> particular(Rulebook<?> rules) {
        Data rulings = new Data();
        for (Ruling<?> ruling : rules.rulings()) {
            Shape values = Kind.oneOf(ruling.values()).shape(rules);
            rulings.with(
                    ruling,
                    ShapeSchema.of(values)
                            .with("description", ruling.question())
                            .map());
        }
        Data settings = new Data();
        rules.settings().forEach(setting -> settings.with(setting, ShapeSchema.of(setting.param(), rules)));
        Data properties = Data.of(
                        Key.SETTINGS, ShapeSchema.object(settings, List.of()).map())
                .with(Key.RULINGS, ShapeSchema.object(rulings, List.of()).map())
                .with(
                        Key.CREATURES,
                        ShapeSchema.mapOf(reference(rules, "sheet")).map())
                .with(Key.STEPS, ShapeSchema.listOf(reference(rules, "step")).map());
        return Data.of("if", Map.of("properties", Map.of(Key.SYSTEM.id(), Map.of("const", rules.id()))))
                .with("then", Map.of("properties", properties.map()))
                .map();
    }

    private static Map<String, Object> step(ActionType<?> type, Rulebook<?> rules) {
        Data properties = Data.of("do", Map.of("const", type.id()))
                .with(Key.ACTOR, ShapeSchema.of(TEXT).map());
        Shape sheet = sheet(rules);
        for (Param<?> param : type.params()) {
            boolean holdsSheet = param.kind().shape(rules).equals(sheet);
            properties.with(param, holdsSheet ? reference(rules, "sheet") : ShapeSchema.of(param, rules));
        }
        Object reaction = rules.reactionIds().isEmpty() ? false : Map.of("enum", rules.reactionIds());
        properties
                .with("reactions", ShapeSchema.listOf(reaction).map())
                .with(Key.CHOICES, Map.of("$ref", "#/properties/choices"))
                .with(Key.PAUSE, Map.of("$ref", "#/properties/pause"));
        List<String> required = new ArrayList<>(type.needsActor() ? List.of("do", "actor") : List.of("do"));
        type.required().forEach(param -> required.add(param.id()));
        return ShapeSchema.object(properties, required)
                .with("description", type.summary())
                .map();
    }

    private static Shape sheet(Rulebook<?> rules) {
        return rules.sheetKind().shape(rules);
    }

    private static Map<String, Object> reference(Rulebook<?> rules, String part) {
        return Map.of("$ref", "#/$defs/" + rules.id() + "." + part);
    }
}
