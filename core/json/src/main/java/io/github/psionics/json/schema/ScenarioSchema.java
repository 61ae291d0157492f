package io.github.psionics.json.schema;

import static io.github.psionics.json.schema.ShapeSchema.either;
import static io.github.psionics.json.schema.ShapeSchema.listOf;
import static io.github.psionics.json.schema.ShapeSchema.mapOf;
import static io.github.psionics.json.schema.ShapeSchema.object;
import static io.github.psionics.json.schema.ShapeSchema.type;
import static io.github.psionics.json.schema.ShapeSchema.whole;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.json.Ask;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.odds.Simulation;
import io.github.psionics.plain.Names;
import java.util.List;

/** What each key of a scenario holds, whatever its system. */
public final class ScenarioSchema {
    private ScenarioSchema() {}

    public static Data of(List<Rulebook<?>> all) {
        Data schema = Data.of("$schema", "https://json-schema.org/draft/2020-12/schema")
                .with("title", "Psionics scenario");
        Data properties = Data.byName(Key.ALL, key -> described(key.description(), of(key, all)));
        schema.putAll(object(properties, List.of(Key.SYSTEM.id())));
        List<SystemSchema> systems = Data.each(all, SystemSchema::new);
        Data definitions = new Data();
        systems.forEach(system -> definitions.putAll(system.definitions()));
        return schema.withAny("allOf", Data.each(systems, SystemSchema::whenNamed))
                .with("$defs", definitions);
    }

    private static Data of(Key key, List<Rulebook<?>> all) {
        return switch (key) {
            case ID -> new Data();
            case SCHEMA, ACTOR, TURN -> type("string");
            case FORMAT -> whole(1, SavedGame.FORMAT);
            case SYSTEM -> Data.of("enum", Data.each(all, Rulebook::id));
            case ASK -> Data.of("enum", Data.each(List.of(Ask.values()), Names::of));
            case SETTINGS, RULINGS, PAUSED, FIGHT_PROGRESS -> type("object");
            case CREATURES -> type("object").with("maxProperties", Limits.CREATURES);
            case FIRST, STEPS -> type("array").with("maxItems", Limits.STEPS);
            case COMBAT, PAUSE, ROLL_FOR_ME -> type("boolean");
            case FIGHT -> object(fight(), List.of("sides"));
            case GENERATOR -> object(Data.of("seed", large()).with("position", large()), List.of("seed", "position"));
            case REPEAT -> whole(0, Limits.STEPS);
            case TRIALS -> whole(1, Simulation.MOST_TRIALS);
            case WITHIN -> type("number").with("exclusiveMinimum", 0).with("exclusiveMaximum", 1);
            case SEED -> large();
            case DICE, TOTALS -> listOf(type("integer"));
            case OF, ORDER, BY_HAND, VIEWER, TARGETS, ALLIES -> texts();
            case CHOICES -> listOf(either(type("string"), type("integer")));
            case UNTIL, CLAIM -> oneOrMore();
        };
    }

    private static Data fight() {
        return Data.of(
                        "sides",
                        described("Each side's creatures.", mapOf(oneOrMore()).with("minProperties", 2)))
                .with("order", described("Who acts when; a fair shuffle when absent.", texts()))
                .with("tactics", described("What to try each turn, by creature or by side.", type("object")))
                .with("reactions", described("What is taken against foes, by creature or by side.", type("object")))
                .with("rounds", described("The most rounds to play.", whole(1, Limits.STEPS)))
                .with("players", described("The creatures and sides whose players choose their actions.", texts()));
    }

    private static Data texts() {
        return listOf(type("string"));
    }

    private static Data oneOrMore() {
        return either(type("string"), texts());
    }

    private static Data large() {
        return either(type("integer"), type("string").with("pattern", "^-?[0-9]+$"));
    }

    private static Data described(String description, Data schema) {
        return schema.with("description", description);
    }
}
