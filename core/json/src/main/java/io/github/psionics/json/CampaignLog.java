package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.json.answer.LogLine;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.plain.Plain;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A campaign as lines of JSON: a game to start from, and then a line for each result, with its dice. A log holds no
 * seed, and anyone who has it can check that each line follows from the one before.
 *
 * <pre>{@code
 * List<String> log = List.of(CampaignLog.start(scene), CampaignLog.line(result));
 * CampaignLog.check(log.stream(), Systems.discover()).mismatch();
 * }</pre>
 */
public final class CampaignLog {
    private CampaignLog() {}

    /** The first line that does not follow, counted from 1, and what is wrong with it. */
    public record Mismatch(long line, String problem) {
        @Override
        public String toString() {
            return "line " + line + " does not follow: " + problem;
        }
    }

    /**
     * What replaying a log came to.
     *
     * @param steps how many results were replayed and held
     * @param restarts the lines after the first that set the game afresh
     * @param scene the scene after the last line that held
     */
    public record Report(long steps, List<Long> restarts, Option<Scene<?>> scene, Option<Mismatch> mismatch) {}

    /** Returns the line that a log starts with. Add another after an undo, or any change that was not a step. */
    public static <S extends Sheet<S>> String start(Scene<S> scene) {
        return start(SavedGame.of(scene));
    }

    /** Returns the starting line of a game that may have a fight. Its generator and any paused play are left out. */
    public static <S extends Sheet<S>> String start(SavedGame<S> game) {
        return Json.compact(Map.of(
                LogLine.GAME, SavedGame.of(game.scene()).withFight(game.fight()).toData()));
    }

    /** Tells whether this is such a line. */
    public static boolean isStart(String line) {
        try {
            return LogLine.startsAGame(Json.read(line));
        } catch (BadInputException other) {
            return false;
        }
    }

    /** Returns a result as one line, with no line break. */
    public static String line(Result<?> result) {
        return Json.compact(LogLine.write(result));
    }

    /** Replays a log as far as its lines follow. Blank lines are passed over, and a damaged one does not follow. */
    public static Report check(Stream<String> lines, Systems systems) {
        Option<SavedGame<?>> game = Option.none();
        Option<Mismatch> mismatch = Option.none();
        List<Long> restarts = new ArrayList<>();
        long number = 0;
        long steps = 0;
        for (Iterator<String> each = lines.iterator(); each.hasNext() && mismatch.isEmpty(); ) {
            String line = each.next();
            number++;
            try {
                Object data = line.isBlank() ? null : Json.read(line);
                if (LogLine.startsAGame(data)) {
                    ScenarioReader reader =
                            new ScenarioReader(Plain.object(data).get(LogLine.GAME));
                    restarts.addAll(game.isDefined() ? List.of(number) : List.of());
                    game = Option.some(reader.savedGame(reader.system(systems)));
                } else if (!line.isBlank()) {
                    SavedGame<?> before = game.getOrElseThrow(
                            () -> new BadInputException("a log starts with a line that holds its game"));
                    game = Option.some(LogLine.replay(data, before));
                    steps++;
                }
            } catch (BadInputException error) {
                mismatch = Option.some(new Mismatch(number, String.valueOf(error.getMessage())));
            }
        }
        if (game.isEmpty() && mismatch.isEmpty()) {
            mismatch = Option.some(new Mismatch(1, "the log is empty"));
        }
        return new Report(steps, List.copyOf(restarts), game.map(SavedGame::scene), mismatch);
    }
}
