package org.example.consumer;

import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.json.SavedGame;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.power.Lightning;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

public final class Main {
    private Main() {}

    public static void main(String[] plugIns) throws Exception {
        var kira = SagaSheet.of(Traits.builder().psicraft(1).wis(14).build()).knowing(Lightning.POWER);
        var guard = SagaSheet.of(Traits.builder().build().withDex(14));
        var scene = Saga.standard().scene().with("kira", kira).with("guard", guard);
        var zap = Lightning.by("kira").at("guard");
        var after = scene.roll(zap, SeededDice.of(1)).scene();
        System.out.println("mean " + scene.odds(zap).of(Quantity.DAMAGE).mean());
        System.out.println("saved "
                + SavedGame.read(SavedGame.of(after).toJson(), Saga.standard())
                        .scene()
                        .equals(after));

        URL[] urls = new URL[plugIns.length];
        for (int index = 0; index < urls.length; index++) {
            urls[index] = Path.of(plugIns[index]).toUri().toURL();
        }
        try (URLClassLoader child = new URLClassLoader(urls, Main.class.getClassLoader())) {
            Systems systems = plugIns.length == 0 ? Systems.discover() : Systems.discover(child);
            System.out.println("systems " + systems.all());
            System.out.println("problems " + systems.problems());
        }
    }
}
