package io.github.psionics.all.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Systems;
import io.github.psionics.json.Json;
import io.github.psionics.json.Scenario;
import io.github.psionics.plain.Plain;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One line of a file of cases: a scenario, and part of its answer. */
record Case(Map<String, Object> scenario, Map<String, ?> expected) {
    static final Systems SYSTEMS = Systems.discover();

    /** Reads every file in a folder of the test resources. */
    static List<Case> in(String folder) {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources", folder))) {
            List<Case> cases = new ArrayList<>();
            for (Path file : files.sorted().toList()) {
                for (String line : Files.readAllLines(file)) {
                    Map<String, Object> scenario = new LinkedHashMap<>(Plain.object(Json.read(line)));
                    cases.add(new Case(scenario, Plain.object(scenario.remove("expect"))));
                }
            }
            assertThat(cases).isNotEmpty();
            return cases;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Answers a scenario with some members added, passing both ways through text. */
    static Map<String, ?> answer(Object scenario, Map<String, ?> added) {
        Map<String, Object> whole = new LinkedHashMap<>(Plain.object(scenario));
        whole.putAll(added);
        return Plain.object(Json.read(Json.compact(
                Scenario.read(Json.compact(whole), SYSTEMS).answer().toData())));
    }

    String id() {
        return Plain.text(scenario.get("id"));
    }
}
