package io.github.psionics.json.scenario;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gives creatures what some steps need of them, so that a question need not spell out who knows which power. */
public final class AssumedPowers {
    private AssumedPowers() {}

    public static <S extends Sheet<S>> Scene<S> granted(Scene<S> start, List<Action<S>> steps) {
        Scene<S> scene = start;
        Rulebook<S> rules = scene.rulebook();
        for (Action<S> given : steps) {
            Action<S> step = rules.bind(given);
            if (rules.ownActions().contains(step.type())) {
                scene = changed(scene, step.actor(), sheet -> rules.hostRules().ableTo(sheet, step));
            }
            for (String reaction : step.reactions()) {
                for (String target : step.targets()) {
                    scene = changed(
                            scene, target, sheet -> rules.hostRules().ableToReact(sheet, rules.power(reaction)));
                }
            }
        }
        return scene;
    }

    private static <S extends Sheet<S>> Scene<S> changed(Scene<S> scene, String name, UnaryOperator<S> change) {
        return scene.has(name)
                ? scene.with(Names.pick("creature", name, scene.names()), change.apply(scene.sheet(name)))
                : scene;
    }
}
