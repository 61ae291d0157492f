package org.example.any;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.ActionData;
import io.github.psionics.odds.Measure;
import java.util.List;
import java.util.Map;

/** Rolls and works out odds in a system that is known only by its name. */
final class AnySystem {
    private AnySystem() {}

    static List<String> tryAll() {
        Systems systems = Systems.discover();
        return List.of(
                tryOut(systems.get("saga"), Map.of("do", "surge")),
                tryOut(systems.get("mystic"), Map.of("do", "use", "ability", "telepathy")),
                tryOut(systems.get("hyperlite-quick"), Map.of("do", "telepathy", "range", "near")),
                tryOut(systems.get("hyperlite-guardian"), Map.of("do", "telekinesis")),
                tryOut(systems.get("hyperlite-institute"), Map.of("do", "sense", "range", "far")),
                tryOut(systems.get("void-pirates"), Map.of("do", "lift")),
                tryOut(systems.get("palladium-redo"), Map.of("do", "cast", "spell", "push")));
    }

    static <S extends Sheet<S>> String tryOut(Rulebook<S> rules, Map<String, ?> step) {
        Action<S> action = ActionData.readPartial(step, rules).by("kira");
        Scene<S> scene = rules.scene().with("kira", rules.hostRules().ableTo(rules.blank(), action));
        return scene.roll(action, SeededDice.of(7)).summary() + " "
                + scene.odds(action).of(Measure.OUTCOME);
    }
}
