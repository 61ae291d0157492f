package org.example.table;

import io.github.psionics.Host;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.SavedGame;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Three rounds of Saga under a host that owns initiative and weapons. With no arguments it plays them through;
 * {@code save FILE} stops in the middle of a reaction, and {@code resume FILE} goes on from there.
 */
public final class Skirmish {
    private static final long SEED = 3;
    private static final SagaSheet KIRA = SagaSheet.of(
                    Traits.builder().psicraft(2).wis(14).build())
            .knowing(BattleStrike.POWER, Rebuke.POWER, Slam.POWER, Stun.POWER);
    private static final SagaSheet ADEPT =
            SagaSheet.of(Traits.builder().psicraft(1).maxHp(40).build()).knowing(Lightning.POWER);

    private Skirmish() {}

    /** Plays the skirmish, and prints its chat and its final state. */
    public static void main(String[] arguments) throws IOException {
        Consumer<String> chat = System.out::println;
        String mode = arguments.length == 2 ? arguments[0] : "whole";
        if (mode.equals("resume")) {
            SavedGame<SagaSheet> saved = SavedGame.read(Files.readString(Path.of(arguments[1])), Saga.standard());
            SeededDice dice = saved.generator().get();
            Progress<SagaSheet> waiting = saved.resume(DiceSource.random(dice), Policy.pausing());
            playOn(new GameTable(saved.scene(), dice, chat), waiting, chat);
            return;
        }
        Scene<SagaSheet> scene = Saga.standard().scene().with("kira", KIRA).with("adept", ADEPT);
        GameTable table = new GameTable(scene, SeededDice.of(SEED), chat);
        Progress<SagaSheet> waiting = playUntilRebuke(table);
        if (mode.equals("save")) {
            Files.writeString(Path.of(arguments[1]), table.save(waiting));
        } else {
            playOn(table, waiting, chat);
        }
    }

    private static Progress<SagaSheet> playUntilRebuke(GameTable table) {
        table.take(Host.startCombat());
        turn(table, "kira", () -> {
            table.take(BattleStrike.by("kira"));
            table.swing("kira", "adept");
        });
        turn(table, "adept", () -> table.swing("adept", "kira"));
        table.take(Host.endRound());

        turn(table, "kira", () -> table.swing("kira", "adept"));
        table.take(Host.startTurn("adept"));
        return table.begin(Lightning.by("adept").at("kira"));
    }

    private static void playOn(GameTable table, Progress<SagaSheet> waiting, Consumer<String> chat) {
        table.finish(waiting, request -> "yes");
        table.take(Host.endTurn("adept"));
        table.take(Host.enter("guard", SagaSheet.BLANK));
        table.take(Host.endRound());

        turn(table, "kira", () -> {
            table.take(Stun.by("kira").at("guard"));
            table.undo();
            table.take(Slam.by("kira").at("adept", "guard"));
        });
        turn(table, "adept", () -> table.swing("adept", "kira"));
        turn(table, "guard", () -> table.swing("guard", "kira"));
        table.take(Host.endRound());
        table.take(Host.endCombat());
        chat.accept(table.save());
    }

    private static void turn(GameTable table, String who, Runnable deeds) {
        table.take(Host.startTurn(who));
        deeds.run();
        table.take(Host.endTurn(who));
    }
}
