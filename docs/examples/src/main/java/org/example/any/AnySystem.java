package org.example.any;

import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Prospect;
import java.util.List;
import java.util.Map;

/** Lists and takes actions in a system that is known only by its name. */
final class AnySystem {
    private AnySystem() {}

    static void printMenu() {
        Scene<?> scene = Systems.discover().get("saga").sampleScene();
        for (Prospect<?> option : scene.options("psion", List.of("opponent"))) {
            option.chance().forEach(chance -> System.out.println(option.label() + " " + chance));
        }
    }

    static <S extends Sheet<S>> String byName(Rulebook<S> rules) {
        Scene<S> scene = rules.scene().with("kira", rules.sheet(Map.of("psicraft", 1, "suite", List.of("surge"))));
        return scene.roll(rules.action("surge").by("kira"), SeededDice.of(7))
                .summary()
                .toString();
    }
}
