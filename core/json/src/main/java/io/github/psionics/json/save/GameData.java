package io.github.psionics.json.save;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Kind;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.data.SceneNames;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Setting;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saved games as plain data: the rules' settings, the scene, any fight, the generator and the play that is paused. */
public final class GameData {
    private static final List<String> GENERATOR_KEYS = List.of("seed", "position");
    private static final List<String> PAUSED_KEYS =
            List.of("plan", "played", "tape", "later", "dice", "totals", "choices", "pause", "byHand");

    private GameData() {}

    /** Reads a game, under rules that are built from these settings. */
    public static <S extends Sheet<S>> SavedGame<S> read(Members members, Rulebook<S> system, Map<String, ?> settings) {
        Migration migration =
                new Migration(members.find(Key.FORMAT, Members::anyInt).getOrElse(SavedGame.FORMAT));
        Rulebook<S> rules = settings.isEmpty() ? system : Members.at(Key.SETTINGS, () -> configured(system, settings));
        Scene<S> scene = scene(members, rules, migration);
        SavedGame<S> bare = SavedGame.of(
                        scene.withFight(members.find(Key.FIGHT_PROGRESS, data -> FightData.readProgress(data, scene))))
                .withFight(members.find(Key.FIGHT, data -> FightData.read(data, scene)));
        SavedGame<S> game = members.find(Key.GENERATOR, data -> bare.withGenerator(generator(data, migration)))
                .getOrElse(bare);
        return members.find(Key.PAUSED, data -> withPaused(game, new Members(data, PAUSED_KEYS), migration))
                .getOrElse(game);
    }

    private static <S extends Sheet<S>> Rulebook<S> configured(Rulebook<S> system, Map<String, ?> settings) {
        List<String> names = Data.each(system.settings(), Setting::id);
        Members given = new Members(settings, names);
        Rulebook<S> rules = system;
        for (String name : names) {
            Rulebook<S> soFar = rules;
            Setting<S, ?> setting = Names.pick("setting", name, soFar.settings());
            rules = given.find(name, value -> setting.read(value, soFar)).getOrElse(soFar);
        }
        return rules;
    }

    private static <S extends Sheet<S>> Scene<S> scene(Members members, Rulebook<S> rules, Migration migration) {
        Scene<S> empty = members.find(Key.RULINGS, data -> rules.scene().withRulings(Rulings.read(data, rules)))
                .getOrElse(rules::scene);
        List<String> order = members.list(Key.ORDER, Plain::text);
        Scene<S> peopled = members.find(Key.CREATURES, data -> empty.with(creatures(data, order, rules, migration)))
                .getOrElse(empty);
        Scene<S> scene = members.flag(Key.COMBAT) ? peopled.withCombat(true) : peopled;
        return members.find(Key.TURN, name -> scene.withTurn(Plain.text(name))).getOrElse(scene);
    }

    private static <S extends Sheet<S>> Map<String, S> creatures(
            @Nullable Object data, List<String> order, Rulebook<S> rules, Migration migration) {
        Map<String, ?> given = Plain.object(data);
        Limits.require(given.size(), Limits.CREATURES, "creatures in a scene");
        // Someone may have added or removed a creature by hand, so the order need not name exactly those present.
        Set<String> names = new LinkedHashSet<>();
        for (String name : order) {
            Option<String> present = given.containsKey(name) ? Option.some(name) : Names.find(name, given.keySet());
            present.forEach(names::add);
        }
        names.addAll(given.keySet());
        Map<String, S> sheets = new LinkedHashMap<>();
        for (String name : names) {
            sheets.put(
                    Kind.creature().checked(name),
                    Members.at(name, () -> migration.sheet(given.get(name), name, rules)));
        }
        return sheets;
    }

    private static SeededDice generator(@Nullable Object data, Migration migration) {
        Members saved = new Members(data, GENERATOR_KEYS);
        Members.Reader<Long> number = migration.isNeeded() ? LargeNumbers::read : LargeNumbers::readSaved;
        return SeededDice.at(saved.get("seed", number), saved.get("position", number));
    }

    private static <S extends Sheet<S>> SavedGame<S> withPaused(
            SavedGame<S> game, Members members, Migration migration) {
        SceneNames<S> names = new SceneNames<>(game.scene());
        Members.Reader<Plan<S>> plan = each -> PlanData.read(each, game, names);
        Paused<S> paused = new Paused<>(
                members.get("plan", plan),
                members.get("played", played -> Plain.whole(played, 0, Long.MAX_VALUE / 2)),
                members.find("tape", TapeData::read).getOrElse(Tape.EMPTY));
        PlayerInput unused = PlayerInput.none()
                .withDice(members.list(Key.ofDice(members.has(Key.TOTALS)), Members::anyInt))
                .withTotals(members.has(Key.TOTALS))
                .withChoices(members.list(Key.CHOICES, Plain::name))
                .withPause(members.flag(Key.PAUSE))
                .withByHand(members.list(Key.BY_HAND, Plain::text));
        if (members.has(Key.DICE) && members.has(Key.TOTALS)) {
            throw new BadInputException("give \"dice\" or \"totals\", not both");
        }
        return migration.paused(game, paused, members.list("later", plan), unused);
    }

    public static <S extends Sheet<S>> Data write(SavedGame<S> game) {
        Scene<S> scene = game.scene();
        Rulebook<S> rules = scene.rulebook();
        return Data.of(Key.FORMAT, SavedGame.FORMAT)
                .with(Key.SYSTEM, rules.id())
                .withAny(Key.SETTINGS, Data.byName(rules.settings(), setting -> setting.write(rules)))
                .withAny(Key.RULINGS, scene.rulings().write())
                .withAny(Key.COMBAT, scene.inCombat())
                .withAny(Key.TURN, scene.turn())
                .withAny(Key.ORDER, scene.names().size() > 1 ? scene.names() : null)
                .with(Key.CREATURES, Data.byName(scene.names(), name -> write(scene.sheet(name), rules)))
                .withAny(Key.FIGHT, game.fight().map(fight -> FightData.write(fight, rules)))
                .withAny(Key.FIGHT_PROGRESS, scene.fight().map(FightData::write))
                .withAny(Key.GENERATOR, game.generator().map(GameData::write))
                .withAny(Key.PAUSED, game.paused().map(paused -> write(paused, game)));
    }

    private static <S extends Sheet<S>> @Nullable Object write(S sheet, Rulebook<S> rules) {
        Limits.require(sheet.effects().toList().size(), Limits.ITEMS, "effects on a saved sheet");
        return rules.sheetKind().write(sheet, rules);
    }

    private static Data write(SeededDice dice) {
        return Data.of("seed", LargeNumbers.write(dice.seed())).with("position", LargeNumbers.write(dice.position()));
    }

    private static <S extends Sheet<S>> Data write(Paused<S> paused, SavedGame<S> game) {
        Rulebook<S> rules = game.scene().rulebook();
        PlayerInput unused = game.input();
        return Data.of("plan", PlanData.write(paused.plan(), rules))
                .with("played", paused.played())
                .with("tape", TapeData.write(paused.tape()))
                .withAny("later", Data.each(game.later(), plan -> PlanData.write(plan, rules)))
                .withAny(Key.ofDice(unused.totals()), unused.dice())
                .withAny(Key.CHOICES, unused.choices())
                .withAny(Key.PAUSE, unused.pause())
                .withAny(Key.BY_HAND, unused.byHand());
    }
}
