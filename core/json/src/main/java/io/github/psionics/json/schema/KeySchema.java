package io.github.psionics.json.schema;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Shape;
import io.github.psionics.json.Ask;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.odds.Simulation;
import io.github.psionics.plain.Names;
import java.util.List;
import java.util.Map;

/** What each key of a scenario holds, whatever its system. */
public final class KeySchema {
    private static final Shape TEXT = new Shape.Text(false);
    private static final Shape TEXTS = new Shape.ListOf(TEXT);

    private KeySchema() {}

    public static Data of(Key key, List<Rulebook<?>> all) {
        return switch (key) {
            case ID -> new Data();
            case SCHEMA, ACTOR, TURN -> ShapeSchema.of(TEXT);
            case FORMAT -> ShapeSchema.of(new Shape.Whole(1, SavedGame.FORMAT));
            case SYSTEM -> Data.of("enum", Data.each(all, Rulebook::id));
            case ASK -> Data.of("enum", Data.each(List.of(Ask.values()), Names::of));
            case SETTINGS, RULINGS, PAUSED, FIGHT_PROGRESS -> Data.of("type", "object");
            case CREATURES -> Data.of("type", "object").with("maxProperties", Limits.CREATURES);
            case FIRST, STEPS -> Data.of("type", "array").with("maxItems", Limits.STEPS);
            case COMBAT, PAUSE, ROLL_FOR_ME -> ShapeSchema.of(new Shape.Flag());
            case FIGHT -> fight();
            case GENERATOR ->
                ShapeSchema.object(
                        Data.of("seed", large().map()).with("position", large().map()), List.of("seed", "position"));
            case REPEAT -> ShapeSchema.of(new Shape.Whole(0, Limits.STEPS));
            case TRIALS -> ShapeSchema.of(new Shape.Whole(1, Simulation.MOST_TRIALS));
            case WITHIN -> Data.of("type", "number").with("exclusiveMinimum", 0).with("exclusiveMaximum", 1);
            case SEED -> large();
            case DICE, TOTALS -> ShapeSchema.listOf(Map.of("type", "integer"));
            case OF, ORDER, BY_HAND, VIEWER, TARGETS, ALLIES -> ShapeSchema.of(TEXTS);
            case CHOICES ->
                ShapeSchema.listOf(ShapeSchema.either(ShapeSchema.of(TEXT), Data.of("type", "integer"))
                        .map());
            case UNTIL, CLAIM -> oneOrMore();
        };
    }

    private static Data oneOrMore() {
        return ShapeSchema.either(ShapeSchema.of(TEXT), ShapeSchema.of(TEXTS));
    }

    private static Data large() {
        return ShapeSchema.either(
                Data.of("type", "integer"), ShapeSchema.of(TEXT).with("pattern", "^-?[0-9]+$"));
    }

    private static Data fight() {
        Data members = new Data();
        describe(
                members,
                "sides",
                "Each side's creatures.",
                ShapeSchema.mapOf(oneOrMore().map()).with("minProperties", 2));
        describe(members, "order", "Who acts when; a fair shuffle when absent.", ShapeSchema.of(TEXTS));
        describe(members, "tactics", "What to try each turn, by creature or by side.", Data.of("type", "object"));
        describe(
                members, "reactions", "What is taken against foes, by creature or by side.", Data.of("type", "object"));
        describe(members, "rounds", "The most rounds to play.", ShapeSchema.of(new Shape.Whole(1, Limits.STEPS)));
        describe(
                members,
                "players",
                "The creatures and sides whose players choose their actions.",
                ShapeSchema.of(TEXTS));
        return ShapeSchema.object(members, List.of("sides"));
    }

    private static void describe(Data members, String name, String description, Data schema) {
        members.with(name, schema.with("description", description).map());
    }
}
