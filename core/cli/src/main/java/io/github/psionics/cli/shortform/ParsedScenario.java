package io.github.psionics.cli.shortform;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.json.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A scenario beside what the user gave, so that an answer can say what was assumed.
 *
 * @param asGiven its scene before anyone was taken to know a power
 * @param described the fields that were given, by creature
 * @param bystanders the creatures that a field made and that no step names
 */
public record ParsedScenario<S extends Sheet<S>>(
        Scenario<S> scenario, Scene<S> asGiven, Map<String, Map<String, ?>> described, List<String> bystanders) {
    /** Returns this with those who act or react taken to know how. */
    public ParsedScenario<S> withPowersKnown() {
        Scene<S> scene = asGiven;
        Rulebook<S> rules = scene.rulebook();
        for (Action<S> step : scenario.steps()) {
            if (rules.ownActions().contains(step.type()) && scene.has(step.actor())) {
                scene = taught(scene, step.actor(), sheet -> rules.hostRules().ableTo(sheet, step));
            }
            for (String reaction : step.reactions()) {
                for (String target : step.targets().stream().filter(scene::has).toList()) {
                    scene = taught(scene, target, sheet -> rules.hostRules().ableToReact(sheet, rules.power(reaction)));
                }
            }
        }
        return new ParsedScenario<>(
                scenario.toBuilder().game(scenario.game().withScene(scene)).build(), asGiven, described, bystanders);
    }

    private Scene<S> taught(Scene<S> scene, String name, UnaryOperator<S> lesson) {
        return scene.with(Names.pick("creature", name, scene.names()), lesson.apply(scene.sheet(name)));
    }

    /** Returns the values of a sheet that the user did not give, less those that are 0, false or empty. */
    public Map<String, Object> assumed(String name) {
        Rulebook<S> rules = asGiven.rulebook();
        Map<String, ?> before = Plain.object(rules.sheetKind().write(asGiven.sheet(name), rules));
        Set<String> given = described.getOrDefault(name, Map.of()).keySet();
        Map<String, Object> assumed = new LinkedHashMap<>(
                Plain.object(rules.sheetKind().write(scenario.scene().sheet(name), rules)));
        assumed.entrySet()
                .removeIf(field -> Objects.equals(field.getValue(), before.get(field.getKey()))
                        && (Names.find(field.getKey(), given).isDefined() || Objects.equals(field.getValue(), 0L)));
        return assumed;
    }
}
