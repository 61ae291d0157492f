package org.example.any;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Prospect;
import java.util.List;
import java.util.Map;

/** Rolls and works out odds in a system that is known only by its name. */
final class AnySystem {
    private AnySystem() {}

    static List<String> tryAll() {
        return Systems.discover().all().stream().map(rules -> tryOut(rules)).toList();
    }

    static <S extends Sheet<S>> String tryOut(Rulebook<S> rules) {
        Scene<S> scene = rules.scene().with("kira", rules.psion()).with("guard", rules.opponent());
        Action<S> action = scene.options("kira", List.of("guard")).stream()
                .filter(Prospect::isReady)
                .findFirst()
                .orElseThrow()
                .action();
        return scene.roll(action, SeededDice.of(7)).summary() + " "
                + scene.odds(action).of(Measure.OUTCOME);
    }

    static <S extends Sheet<S>> String byName(Rulebook<S> rules) {
        Scene<S> scene = rules.scene().with("kira", rules.sheet(Map.of("psicraft", 1, "suite", List.of("surge"))));
        return scene.roll(rules.action("surge").by("kira"), SeededDice.of(7))
                .summary()
                .toString();
    }
}
