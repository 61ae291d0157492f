package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The three arguments are settled by the very commands that the help shows. */
class DisputeTest {
    private static List<String> settledFromHelp(String action) {
        List<String> answers = Stream.of("--help", "dispute --help")
                .flatMap(help -> Run.of(help).answer().lines())
                .filter(line -> line.startsWith("  psionics dispute ") && line.contains(action))
                .map(line -> Run.of(line.substring("  psionics ".length())).text())
                .toList();
        assertThat(answers).hasSize(2);
        return answers;
    }

    @Test
    void aLightningTie() {
        assertThat(settledFromHelp("lightning"))
                .allSatisfy(answer -> assertThat(answer)
                        .contains("lightning-tie matters", "outcome=success damage=9", "outcome=partial damage=4")
                        .contains("55.63% -> 44.37%", "The default is psion.")
                        .doesNotContain("psicraft-attribute matters"));
    }

    @Test
    void theLearningDc() {
        assertThat(settledFromHelp("learn"))
                .allSatisfy(answer ->
                        assertThat(answer).contains("learn-dc matters", "outcome=success", "outcome=failure"));
    }

    @Test
    void aNaturalThree() {
        assertThat(settledFromHelp("void-pirates"))
                .allSatisfy(answer ->
                        assertThat(answer).contains("natural-3 matters", "outcome=fumble", "outcome=success"));
    }

    @Test
    void aClaimMayNeedTwoRulingsOrHaveNoSupport() {
        String tie = "dispute saga lightning --totals 9,9,9 --claim ";
        assertThat(Run.of(tie + "damage=5").text())
                .contains("only under other rulings: half-rounding=up lightning-tie=target");
        assertThat(Run.of(tie + "damage=6").text()).contains("holds under no reading.");
    }

    @Test
    void aReadingThatIsShortOfDiceSaysWhatToRoll() {
        assertThat(Run.of("dispute saga lightning --totals 9,9").text())
                .contains("lightning-tie matters", "does not hold", "Needs more dice: actor is to roll 3d6");
    }

    @Test
    void aNameStaysTextInMarkdown() {
        String name = "@everyone **x** <img> [a](http://b.example) `c` #1\n# d";
        String answer = Run.of(
                        List.of("dispute", "saga", "lightning", "target=" + name, "--totals", "9,9,9", "--markdown"),
                        "")
                .answer();
        assertThat(answer)
                .contains("\\*\\*x\\*\\* \\<img> \\[a\\]", "`b.example`", "\\`c\\`")
                .doesNotContain("@everyone", "http://", "#1", "\n# d");
    }

    @Test
    void ourOwnMarkdownIsAscii() {
        assertThat(Run.of("dispute saga lightning --totals 9,9,9 --markdown").answer())
                .matches("\\p{ASCII}*");
    }

    @Test
    void aNameCannotSteerTheTerminal(@TempDir Path folder) {
        String name = "a\033[2J\u009b\u202e\rb";
        Run roll = Run.in(folder, "roll saga lightning 'target=" + name + "'");
        Run error = Run.in(folder, "roll saga '" + name + "'");
        assertThat(List.of(roll.answer(), error.complaint()))
                .allSatisfy(text -> assertThat(text).contains("a\\u001b[2J").matches("[\\n -~]*"));
    }

    @Test
    void aRulingOnTiesMattersToAnUnfinishedActionOnlyOnATie() {
        String cast = "dispute palladium-redo cast spell=push --brief --dice ";
        assertThat(Run.of(cast + 3).text()).contains("No ruling changes this result so far.");
        assertThat(Run.of(cast + 10).text()).contains("If check-tie were fails");
    }
}
