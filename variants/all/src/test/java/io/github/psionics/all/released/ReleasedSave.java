package io.github.psionics.all.released;

import io.github.psionics.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game that 0.1.0 saved, in format 1. These files are never made again.
 *
 * @param id the system, and the step or the situation that led to it
 * @param game the saved game
 * @param derived what 0.1.0 gave for the read-only fields that differ from a blank sheet's, as {@code creature.field}
 * @param awaits the roll or choice that 0.1.0 was waiting for; empty if play was not paused
 */
record ReleasedSave(String id, Map<String, ?> game, Map<String, ?> derived, Map<String, ?> awaits) {
    static List<ReleasedSave> all() throws IOException {
        List<ReleasedSave> saves = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/released/saved-games"))) {
            for (Path file : files.sorted().toList()) {
                for (String line : Files.readAllLines(file)) {
                    Map<String, ?> save = object(Json.read(line));
                    saves.add(new ReleasedSave(
                            (String) save.get("id"),
                            object(save.get("game")),
                            object(save.get("derived")),
                            object(save.get("awaits"))));
                }
            }
        }
        return saves;
    }

    /** Reads a JSON object, taking an absent one as empty. */
    @SuppressWarnings("unchecked") // The keys of JSON are strings.
    static Map<String, ?> object(Object data) {
        return data == null ? Map.of() : (Map<String, ?>) data;
    }

    /** Reads a JSON list of objects, taking an absent one as empty. */
    static List<Map<String, ?>> objects(Object data) {
        return data == null
                ? List.of()
                : ((List<?>) data)
                        .stream().<Map<String, ?>>map(ReleasedSave::object).toList();
    }
}
