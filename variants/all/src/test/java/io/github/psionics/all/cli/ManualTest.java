package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every example in the help and the manual runs, and prints what the manual shows. */
class ManualTest {
    private static final Path DOCS = Path.of("../../docs");
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^\\$ psionics (.*)\\n((?:(?!\\$ |```).*\\n)*)");

    private static final Pattern FILE = Pattern.compile("(?s)This is `([\\w.]+)`:\\s+```json\\n(.*?)```");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "systems",
                "rules",
                "rulings",
                "roll",
                "replay",
                "odds",
                "simulate",
                "estimate",
                "fight",
                "advise",
                "play",
                "dispute",
                "options",
                "show",
                "check",
                "batch",
                "schema"
            })
    void theExamplesInTheHelpRun(String command) {
        assertThat(Run.of(command + " --help").answer().lines().filter(line -> line.startsWith("  psionics ")))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(Run.in(folder, Fonts.drawable(line.substring("  psionics ".length())))
                                .answer())
                        .doesNotContain(": refused"));
        assertThat(Run.of(command + " --help").answer()).doesNotContain("%%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"command-line.md", "disputes.md", "balance.md", "fights.md"})
    void theManualIsFresh(String page) throws IOException {
        String text = Files.readString(DOCS.resolve(page)).replace("\\\n", "");
        for (MatchResult file : FILE.matcher(text).results().toList()) {
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }
        assertThat(EXAMPLE.matcher(text).results()).isNotEmpty().allSatisfy(example -> {
            List<String> printed = Run.in(folder, Fonts.drawable(example.group(1)))
                    .answer()
                    .lines()
                    .toList();
            List<String> shown =
                    example.group(2).lines().filter(line -> !line.equals("...")).toList();
            if (!shown.isEmpty()) {
                assertThat(printed).as(example.group(1)).containsSubsequence(shown);
            }
        });
    }

    @Test
    void eachChartHasItsCommand() throws IOException {
        String text = Files.readString(DOCS.resolve("balance.md"));
        try (Stream<Path> charts = Files.list(DOCS.resolve("charts"))) {
            assertThat(charts.map(Path::getFileName))
                    .isNotEmpty()
                    .allSatisfy(chart ->
                            assertThat(text).contains("--chart docs/charts/" + chart, "(charts/" + chart + ")"));
        }
    }

    @Test
    void everySystemAndActionHasItsPage() {
        for (Rulebook<?> rules : Systems.discover().all()) {
            assertThat(Run.of("rules " + rules.id()).answer())
                    .contains(rules.source().title());
            assertThat(rules.actions())
                    .allSatisfy(action -> assertThat(Run.of("rules " + rules.id() + " " + action.id())
                                    .answer())
                            .startsWith(action.id())
                            .doesNotContainPattern("\\{\\d}"));
        }
    }
}
