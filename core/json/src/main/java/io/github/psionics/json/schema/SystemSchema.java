package io.github.psionics.json.schema;

import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Ruling;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What one system allows in sheets, steps, tactics, rulings and settings. It picks by {@code system} and by {@code do}
 * with if and then, since a failed {@code oneOf} reports the errors of every alternative.
 */
public record SystemSchema(Rulebook<?> rules) {
    public void define(Data definitions) {
        definitions
                .with(rules.id() + ".sheet", ShapeSchema.of(sheet()).map())
                .with(rules.id() + ".step", byAction(this::step))
                .with(rules.id() + ".tactic", byAction(this::tactic));
    }

    /** Returns what must hold of a scenario that names this system. */
    public Map<String, Object> whenNamed() {
        Data rulings = new Data();
        for (Ruling<?> ruling : rules.rulings()) {
            Data values = ShapeSchema.of(Kind.oneOf(ruling.values()).shape(rules));
            rulings.with(ruling, values.with("description", ruling.question()).map());
        }
        Data settings = new Data();
        rules.settings().forEach(setting -> settings.with(setting, ShapeSchema.of(setting.param(), rules)));
        Object steps = ShapeSchema.listOf(reference("step")).map();
        Data fight = Data.of(
                        "tactics",
                        ShapeSchema.mapOf(
                                        ShapeSchema.listOf(reference("tactic")).map())
                                .map())
                .with("reactions", ShapeSchema.mapOf(reactions()).map());
        Data properties = Data.of(
                        Key.SETTINGS, ShapeSchema.object(settings, List.of()).map())
                .with(Key.RULINGS, ShapeSchema.object(rulings, List.of()).map())
                .with(Key.CREATURES, ShapeSchema.mapOf(reference("sheet")).map())
                .with(Key.FIGHT, having(fight).map())
                .with(Key.FIRST, steps)
                .with(Key.STEPS, steps);
        return when(Key.SYSTEM.id(), rules.id(), having(properties));
    }

    private Map<String, Object> byAction(Function<ActionType<?>, Data> schema) {
        return having(Data.of("do", Map.of("enum", Data.each(rules.actions(), Named::id))))
                .with("required", List.of("do"))
                .with("allOf", Data.each(rules.actions(), type -> when("do", type.id(), schema.apply(type))))
                .map();
    }

    private Data step(ActionType<?> type) {
        Data properties = parameters(type)
                .with(Key.ACTOR, Map.of("type", "string"))
                .with(Key.CHOICES, shared(Key.CHOICES))
                .with(Key.PAUSE, shared(Key.PAUSE));
        List<String> required =
                Data.joined(type.needsActor() ? List.of("actor") : List.of(), Data.each(type.required(), Named::id));
        return ShapeSchema.object(properties, required).with("description", type.summary());
    }

    /** Its parameters are described once, under the step of the same action. */
    private Data tactic(ActionType<?> type) {
        String step = "#/$defs/" + rules.id() + ".step/allOf/" + rules.actions().indexOf(type) + "/then/properties/";
        Data properties = new Data();
        parameters(type).map().keySet().forEach(name -> properties.with(name, Map.of("$ref", step + name)));
        properties
                .with("aim", Map.of("enum", Data.each(List.of(Tactic.Aim.values()), Names::of)))
                .with("when", shared(Key.UNTIL));
        return ShapeSchema.object(properties, List.of());
    }

    private Data parameters(ActionType<?> type) {
        Data properties = Data.of("do", true);
        Shape sheet = sheet();
        for (Param<?> param : type.params()) {
            properties.with(
                    param, param.kind().shape(rules).equals(sheet) ? reference("sheet") : ShapeSchema.of(param, rules));
        }
        return properties.with("reactions", reactions());
    }

    private Object reactions() {
        return ShapeSchema.listOf(rules.reactionIds().isEmpty() ? false : Map.of("enum", rules.reactionIds()))
                .map();
    }

    private static Map<String, Object> when(String key, String value, Data then) {
        Data test = having(Data.of(key, Map.of("const", value))).with("required", List.of(key));
        return Data.of("if", test.map()).with("then", then.map()).map();
    }

    private static Data having(Data properties) {
        return Data.of("type", "object").with("properties", properties.map());
    }

    private Shape sheet() {
        return rules.sheetKind().shape(rules);
    }

    private static Map<String, Object> shared(Key key) {
        return Map.of("$ref", "#/properties/" + key.id());
    }

    private Map<String, Object> reference(String part) {
        return Map.of("$ref", "#/$defs/" + rules.id() + "." + part);
    }
}
