package io.github.psionics.cli.shortform;

import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A scenario beside what the user gave, so that an answer can say what was assumed.
 *
 * @param asGiven its scene before anyone was taken to know a power
 * @param described the fields that were given, by creature
 * @param words the words among those, by creature
 * @param bystanders the creatures that a field made and that no step names
 */
public record ParsedScenario<S extends Sheet<S>>(
        Scenario<S> scenario,
        Scene<S> asGiven,
        Map<String, Map<String, ?>> described,
        Map<String, List<Assignment>> words,
        List<String> bystanders) {
    /** Returns this with those who act or react taken to know how, as far as that overrules no value that was given. */
    public ParsedScenario<S> withPowersKnown() {
        Scene<S> able = scenario.assumingAble().scene();
        Rulebook<S> rules = able.rulebook();
        Map<String, S> restored = new LinkedHashMap<>();
        words.forEach((name, given) -> {
            if (!given.isEmpty() && !able.sheet(name).equals(asGiven.sheet(name))) {
                restored.put(name, rules.sheetKind().read(Assignment.over(fields(able, name), given), rules));
            }
        });
        SavedGame<S> game = scenario.game().withScene(able.with(restored));
        return new ParsedScenario<>(scenario.toBuilder().game(game).build(), asGiven, described, words, bystanders);
    }

    /** Returns the values of a sheet that the user did not give, less those that are 0, false or empty. */
    public Map<String, Object> assumed(String name) {
        Map<String, ?> before = fields(asGiven, name);
        Set<String> given = described.getOrDefault(name, Map.of()).keySet();
        Map<String, Object> assumed = new LinkedHashMap<>(fields(scenario.scene(), name));
        before.forEach((field, value) -> {
            if (Names.has(field, given) || Objects.equals(value, 0L)) {
                assumed.remove(field, value);
            }
        });
        return assumed;
    }

    private Map<String, ?> fields(Scene<S> scene, String name) {
        return Plain.object(scene.rulebook().sheetKind().write(scene.sheet(name), scene.rulebook()));
    }
}
