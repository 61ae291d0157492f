package io.github.psionics.json.save;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.CreatureNames;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Tape;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saved games as plain data: the scene, the {@code generator}, and the play that is {@code paused}. */
public final class GameData {
    private static final List<String> GENERATOR_KEYS = List.of("seed", "position");
    private static final List<String> PAUSED_KEYS =
            List.of("plan", "played", "tape", "later", "dice", "totals", "choices", "pause", "byHand");

    private GameData() {}

    public static <S extends Sheet<S>> SavedGame<S> read(Members members, Rulebook<S> rules) {
        Scene<S> scene = SceneData.read(members, rules);
        SavedGame<S> bare = SavedGame.of(
                        scene.withFight(members.find(Key.FIGHT_PROGRESS, data -> FightData.readProgress(data, scene))))
                .withFight(members.find(Key.FIGHT, data -> FightData.read(data, scene)));
        SavedGame<S> game = members.find(Key.GENERATOR, data -> generator(data, Migration.of(members)))
                .map(bare::withGenerator)
                .getOrElse(bare);
        return members.find(
                        Key.PAUSED,
                        data -> Migration.of(members).reopened(withPaused(game, new Members(data, PAUSED_KEYS))))
                .getOrElse(game);
    }

    private static SeededDice generator(@Nullable Object data, Migration migration) {
        Members saved = new Members(data, GENERATOR_KEYS);
        Members.Reader<Long> number = migration.isNeeded() ? LargeNumbers::read : LargeNumbers::readSaved;
        return SeededDice.at(saved.get("seed", number), saved.get("position", number));
    }

    private static <S extends Sheet<S>> SavedGame<S> withPaused(SavedGame<S> game, Members members) {
        CreatureNames names = new CreatureNames(game.scene());
        Members.Reader<Plan<S>> plan = each -> PlanData.read(each, game, names);
        Paused<S> paused = new Paused<>(
                members.get("plan", plan),
                members.get("played", played -> Plain.whole(played, 0, Long.MAX_VALUE / 2)),
                members.find("tape", TapeData::read).getOrElse(Tape.EMPTY));
        PlayerInput unused = new PlayerInput(
                members.list(Key.ofDice(members.has(Key.TOTALS)), Members::anyInt),
                members.has(Key.TOTALS),
                members.list(Key.CHOICES, Members::answer),
                members.find(Key.PAUSE, Plain::flag).getOrElse(false),
                members.list(Key.BY_HAND, Plain::text));
        if (members.has(Key.DICE) && members.has(Key.TOTALS)) {
            throw new BadInputException("give \"dice\" or \"totals\", not both");
        }
        return game.withPaused(paused, members.list("later", plan), unused);
    }

    public static <S extends Sheet<S>> Map<String, Object> write(SavedGame<S> game) {
        Rulebook<S> rules = game.scene().rulebook();
        PlayerInput unused = game.input();
        Data data = SceneData.writeTo(Data.of(Key.FORMAT, SavedGame.FORMAT), game.scene());
        game.fight().forEach(fight -> data.with(Key.FIGHT, FightData.write(fight, rules)));
        game.scene().fight().forEach(progress -> data.with(Key.FIGHT_PROGRESS, FightData.write(progress)));
        for (SeededDice dice : game.generator()) {
            data.with(
                    Key.GENERATOR,
                    Data.of("seed", LargeNumbers.write(dice.seed()))
                            .with("position", LargeNumbers.write(dice.position()))
                            .map());
        }
        for (Paused<S> paused : game.paused()) {
            Data play = Data.of("plan", PlanData.write(paused.plan(), rules))
                    .with("played", paused.played())
                    .with("tape", TapeData.write(paused.tape()))
                    .withAny("later", Data.each(game.later(), plan -> PlanData.write(plan, rules)))
                    .withAny(Key.ofDice(unused.totals()), unused.dice())
                    .withAny(Key.CHOICES, unused.choices())
                    .withAny(Key.PAUSE, unused.pause())
                    .withAny(Key.BY_HAND, unused.byHand());
            data.with(Key.PAUSED, play.map());
        }
        return data.map();
    }
}
