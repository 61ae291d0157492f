package org.example.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The manual's files, some of which are generated from the code. */
final class Manual {
    static final Path DOCS = Path.of("..");
    static final Path README = DOCS.resolve("../README.md");

    private Manual() {}

    /** Returns the systems that the project ships, without the examples. */
    static List<Rulebook<?>> systems() {
        return Systems.discover().all().stream()
                .filter(rules -> !Set.of("resonance", "house-saga").contains(rules.id()))
                .toList();
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(DOCS, 2)) {
            return Stream.concat(
                            Stream.of(README),
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    static void requireFresh(Path file, String expected) throws IOException {
        if (Boolean.getBoolean("psionics.updateDocs")) {
            Files.writeString(file, expected);
        }
        assertThat(Files.readString(file))
                .as(file + " is stale; run mvn verify -Dpsionics.updateDocs=true")
                .isEqualTo(expected);
    }
}
