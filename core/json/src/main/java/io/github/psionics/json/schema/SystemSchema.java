package io.github.psionics.json.schema;

import static io.github.psionics.json.schema.ShapeSchema.listOf;
import static io.github.psionics.json.schema.ShapeSchema.mapOf;
import static io.github.psionics.json.schema.ShapeSchema.object;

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
record SystemSchema(Rulebook<?> rules) {
    Data definitions() {
        return Data.of(rules.id() + ".sheet", ShapeSchema.of(sheet()))
                .with(rules.id() + ".step", byAction(this::step))
                .with(rules.id() + ".tactic", byAction(this::tactic));
    }

    /** Returns what must hold of a scenario that names this system. */
    Data whenNamed() {
        Data settings = Data.byName(rules.settings(), setting -> parameter(setting.param()));
        Data fight = Data.of("tactics", mapOf(listOf(reference("tactic")))).with("reactions", mapOf(reactions()));
        Data properties = Data.of(Key.SETTINGS, object(settings, List.of()))
                .with(Key.RULINGS, object(Data.byName(rules.rulings(), this::ruling), List.of()))
                .with(Key.CREATURES, mapOf(reference("sheet")))
                .with(Key.FIGHT, having(fight))
                .with(Key.FIRST, listOf(reference("step")))
                .with(Key.STEPS, listOf(reference("step")));
        return when(Key.SYSTEM.id(), rules.id(), having(properties));
    }

    private Data ruling(Ruling<?> ruling) {
        return ShapeSchema.of(Kind.oneOf(ruling.values()).shape(rules)).with("description", ruling.question());
    }

    private Data byAction(Function<ActionType<?>, Data> schema) {
        return having(Data.of("do", Map.of("enum", Data.each(rules.actions(), Named::id))))
                .with("required", List.of("do"))
                .with("allOf", Data.each(rules.actions(), type -> when("do", type.id(), schema.apply(type))));
    }

    private Data step(ActionType<?> type) {
        Data properties = parameters(type)
                .with(Key.ACTOR, Map.of("type", "string"))
                .with(Key.CHOICES, shared(Key.CHOICES))
                .with(Key.PAUSE, shared(Key.PAUSE));
        List<String> required =
                Data.joined(type.needsActor() ? List.of("actor") : List.of(), Data.each(type.required(), Named::id));
        return object(properties, required).with("description", type.summary());
    }

    /** Its parameters are described once, under the step of the same action. */
    private Data tactic(ActionType<?> type) {
        String step = "#/$defs/" + rules.id() + ".step/allOf/" + rules.actions().indexOf(type) + "/then/properties/";
        Data properties = Data.byName(parameters(type).keySet(), name -> Map.of("$ref", step + name))
                .with("aim", Map.of("enum", Data.each(List.of(Tactic.Aim.values()), Names::of)))
                .with("when", shared(Key.UNTIL));
        return object(properties, List.of());
    }

    private Data parameters(ActionType<?> type) {
        Data properties = Data.of("do", true);
        Shape sheet = sheet();
        for (Param<?> param : type.params()) {
            properties.with(param, param.kind().shape(rules).equals(sheet) ? reference("sheet") : parameter(param));
        }
        return properties.with("reactions", reactions());
    }

    private Data parameter(Param<?> param) {
        return ShapeSchema.of(param, param.description(), rules);
    }

    private Object reactions() {
        return listOf(rules.reactionIds().isEmpty() ? false : Map.of("enum", rules.reactionIds()));
    }

    private static Data when(String key, String value, Data then) {
        Data test = having(Data.of(key, Map.of("const", value))).with("required", List.of(key));
        return Data.of("if", test).with("then", then);
    }

    private static Data having(Data properties) {
        return Data.of("type", "object").with("properties", properties);
    }

    private Shape sheet() {
        return rules.sheetKind().shape(rules);
    }

    private static Data shared(Key key) {
        return Data.of("$ref", "#/properties/" + key.id());
    }

    private Data reference(String part) {
        return Data.of("$ref", "#/$defs/" + rules.id() + "." + part);
    }
}
