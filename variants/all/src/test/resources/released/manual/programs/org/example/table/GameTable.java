package org.example.table;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.SavedGame;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.saga.Attack;
import io.github.psionics.saga.SagaSheet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a host keeps: the scene, the scenes before it, the dice, and its own rule for weapons. */
final class GameTable {
    private static final int ARMOUR_CLASS = 10;

    private final Deque<Scene<SagaSheet>> history = new ArrayDeque<>();
    private final SeededDice dice;
    private final Consumer<String> chat;
    private Scene<SagaSheet> scene;

    GameTable(Scene<SagaSheet> scene, SeededDice dice, Consumer<String> chat) {
        this.scene = scene;
        this.dice = dice;
        this.chat = chat;
    }

    /** Resolves an action with every default, and keeps the result. */
    Result<SagaSheet> take(Action<SagaSheet> action) {
        return keep(scene.roll(action, dice));
    }

    /** Starts an action that stops for the players' choices. */
    Progress<SagaSheet> begin(Action<SagaSheet> action) {
        return scene.begin(action, dice);
    }

    /** Answers each choice in turn, and keeps the result. */
    void finish(Progress<SagaSheet> begun, Function<Request, String> player) {
        Progress<SagaSheet> progress = begun;
        while (progress instanceof Progress.Awaiting<SagaSheet> awaiting) {
            String answer = player.apply(awaiting.request());
            chat.accept(awaiting.request().prompt() + " " + answer);
            progress = awaiting.answer(answer);
        }
        progress.results().forEach(this::keep);
    }

    private Result<SagaSheet> keep(Result<SagaSheet> result) {
        history.push(scene);
        scene = result.scene();
        chat.accept(result.summary().toString());
        return result;
    }

    void undo() {
        scene = history.pop();
        chat.accept("That is taken back.");
    }

    /** The library gives the bonuses and takes the damage; the attack roll is the host's own. */
    void swing(String attacker, String target) {
        Result<SagaSheet> bonuses = take(Attack.by(attacker).at(target).with(Attack.MELEE));
        long attack = Dice.die(20).roll(dice) + bonuses.get(Attack.ATTACK_BONUS);
        if (attack >= ARMOUR_CLASS - bonuses.get(Attack.IGNORED_DEX)) {
            long damage = Dice.die(8).roll(dice) + bonuses.get(Attack.DAMAGE_BONUS);
            take(Host.harm(target, Math.toIntExact(damage)));
        } else {
            chat.accept(attacker + " misses.");
        }
    }

    String save(Progress<SagaSheet> progress) {
        return SavedGame.of(progress).withGenerator(dice).toJson();
    }

    String save() {
        return SavedGame.of(scene).withGenerator(dice).toJson();
    }
}
