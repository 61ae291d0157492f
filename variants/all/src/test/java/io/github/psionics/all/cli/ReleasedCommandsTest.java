package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The commands in the manual of 0.1.0 still run and give the figures that it shows. Words and layout may differ. Change
 * one only together with a line in the changelog.
 */
class ReleasedCommandsTest {
    private static final Path MANUAL = Path.of("src/test/resources/released/manual");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ psionics (.*)\\n((?:(?!\\$ ).*\\n)*)");
    private static final Pattern FIGURE = Pattern.compile("\\d+[./]\\d+|(?<=damage )\\d+");

    /** They run in order and in one folder, because some read what an earlier one saved. */
    @TestFactory
    Stream<DynamicTest> eachGivesItsFigures(@TempDir Path folder) throws IOException {
        List<MatchResult> commands = COMMAND.matcher(Files.readString(MANUAL.resolve("commands.txt")))
                .results()
                .toList();
        assertThat(commands).hasSizeGreaterThan(30);
        return DynamicTest.stream(commands.stream(), command -> command.group(1), command -> {
            String printed = Run.in(folder, Fonts.drawable(command.group(1))).answer();
            List<String> shown = figures(command.group(2));

            assertThat(printed).as(command.group(1)).doesNotContain(": refused");
            if (!shown.isEmpty()) {
                assertThat(figures(printed)).as(command.group(1)).containsSubsequence(shown);
            }
        });
    }

    @Test
    void theScenarioGivesItsOdds() throws IOException {
        String line = Json.compact(Json.read(Files.readString(MANUAL.resolve("scenario.json"))));

        assertThat(Run.of(List.of("batch"), line + "\n").json("odds"))
                .isEqualTo(Json.read("{\"outcome\": {\"partial\": \"145/432\", \"success\": \"287/432\"}}"));
    }

    private static List<String> figures(String text) {
        return FIGURE.matcher(text).results().map(MatchResult::group).toList();
    }
}
