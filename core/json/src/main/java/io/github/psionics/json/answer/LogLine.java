package io.github.psionics.json.answer;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Field;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.json.save.TapeData;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.Change;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One result in a campaign log. It holds no English, so that all of it can be checked, by this release or a later one. */
public final class LogLine {
    public static final String GAME = "game";

    private static final List<String> CHECKED = List.of("step", "outcome", "results", "changes", "started", "expired");
    private static final List<String> KEYS = Data.joined(List.of("from", "tape", "round"), CHECKED);

    private LogLine() {}

    public static boolean startsAGame(@Nullable Object data) {
        return data instanceof Map<?, ?> line && line.size() == 1 && line.containsKey(GAME);
    }

    public static <S extends Sheet<S>> Map<String, Object> write(Result<S> result) {
        Rulebook<S> rules = result.scene().rulebook();
        PlayData play = new PlayData(rules, Wording.english());
        // A read-only field follows from the others, and a later release may add one.
        List<Change> changes = result.changes().stream()
                .filter(change -> !Names.find(change.field(), rules.fields()).exists(Field::isReadOnly))
                .toList();
        boolean movedAFight = !result.before().fight().equals(result.fight());
        return Data.of("step", PlanData.partial(result.action(), rules))
                .withAny("round", result.fight().filter(fight -> movedAFight).map(FightProgress::round))
                .withAny("tape", TapeData.write(result.tape()))
                .with("outcome", Names.of(result.outcome()))
                .withAny("results", PlayData.quantities(result.values()))
                .withAny("changes", Data.each(changes, PlayData::change))
                .withAny("started", Data.each(result.started(), play::effect))
                .withAny("expired", Data.each(result.expired(), play::effect))
                .with("from", fingerprint(result.before()));
    }

    /** Returns the game after a line, or throws what is wrong with the line. */
    public static <S extends Sheet<S>> SavedGame<S> replay(@Nullable Object data, SavedGame<S> game) {
        Members line = new Members(data, KEYS);
        if (!line.get("from", Plain::text).equals(fingerprint(game.scene()))) {
            throw new BadInputException(
                    "it was played from another state than the lines before it lead to; a line is missing, repeated or out of place, or a sheet was changed without a step");
        }
        if (line.has("round") && game.fight().isEmpty() && game.scene().fight().isEmpty()) {
            throw new BadInputException(
                    "it is a step of a fight, and the starting line has no fight; start the log from a saved game that has one");
        }
        // A fight picks its own actions, so its step is replayed and the action is checked.
        Action<S> step = line.has("round") && game.fight().isDefined() && !changesWhoFights(line)
                ? game.fight().get().step()
                : line.get("step", each -> ActionData.read(each, game.scene().rulebook()));
        Paused<S> recorded =
                new Paused<>(Plan.of(step), 0, line.find("tape", TapeData::read).getOrElse(Tape.EMPTY));
        Progress<S> replayed = game.scene().resume(recorded, DiceSource.pausing(), Policy.pausing());
        if (replayed instanceof Progress.Awaiting<S> awaiting) {
            throw new BadInputException(
                    "its tape ends too soon: " + awaiting.request().prompt());
        }
        // Through text, so that numbers have the types that they have in the line.
        Map<String, ?> expected =
                Plain.object(Json.read(Json.compact(write(replayed.results().get(0)))));
        for (String key : Data.joined(CHECKED, List.of("round"))) {
            if (!Objects.equals(expected.get(key), line.raw(key))) {
                throw new BadInputException("the line has " + Json.compact(line.raw(key)) + ", but its dice give "
                                + Json.compact(expected.get(key)))
                        .at(key);
            }
        }
        return game.withScene(replayed.scene());
    }

    /** These are the only steps that change a fight's progress and that the fight does not take itself. */
    private static boolean changesWhoFights(Members line) {
        Object action = line.get("step", Plain::object).get("do");
        return "rename".equals(action) || "exit".equals(action);
    }

    /** Covers only what differs from the blank sheet, so that a field that a later release adds does not change it. */
    private static <S extends Sheet<S>> String fingerprint(Scene<S> scene) {
        Rulebook<S> rules = scene.rulebook();
        StringBuilder state =
                new StringBuilder().append(scene.inCombat()).append(scene.turn().getOrElse(""));
        for (String name : scene.names()) {
            S sheet = scene.sheet(name);
            Map<String, @Nullable Object> fields = new TreeMap<>();
            for (Field<S, ?> field : Field.differing(sheet, rules.blank(), rules.fields(), any -> !any.isReadOnly())) {
                fields.put(field.id(), field.write(sheet, rules));
            }
            state.append(name).append(Json.compact(fields));
        }
        return Integer.toHexString(Names.fold(state.toString()).hashCode());
    }
}
