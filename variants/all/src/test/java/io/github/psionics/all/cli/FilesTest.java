package io.github.psionics.all.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
    @TempDir
    Path folder;

    private Run run(String line) {
        return Run.in(folder, line);
    }

    @Test
    void playingOnFromASaveEqualsNeverHavingStopped() throws IOException {
        run("roll saga stun actor.psicraft=1 actor.suite=stun,lightning --seed 5 --save game.json")
                .answer();
        run("roll game.json lightning --save game.json").answer();
        run("roll saga stun actor.psicraft=1 actor.suite=stun,lightning then lightning --seed 5 --save whole.json")
                .answer();
        assertThat(folder.resolve("game.json")).hasSameBinaryContentAs(folder.resolve("whole.json"));
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).hasSize(2);
        }
    }

    @Test
    void aPausedGameIsFinishedBeforeFurtherSteps() {
        assertThat(run("replay saga lightning --dice 4,5,3 --save game.json").text())
                .contains("target is to roll 1d6");
        assertThat(run("replay game.json mend amount=2 --dice 6,6,2,1 --of target.hp --json")
                        .json("values", "target.hp"))
                .isEqualTo(13L);
    }

    @Test
    void badInputLeavesTheSaveAsItWas() throws IOException {
        run("replay saga lightning --totals 9 --save game.json").answer();
        String saved = Files.readString(folder.resolve("game.json"));
        run("replay game.json --totals 99 --save game.json").complaint();
        assertThat(folder.resolve("game.json")).hasContent(saved);
    }

    @Test
    void aSavedGameTeachesNoPowerAndMakesNoCreature() {
        run("roll saga stun --save game.json").answer();
        assertThat(run("roll game.json crush --json").json("values", "outcome")).isEqualTo("refused");
        assertThat(run("roll game.json stun target=targt").complaint()).contains("did you mean \"target\"");
    }

    @Test
    void theCommandItsWordsAndItsOptionsOverrideAFile() throws IOException {
        Files.writeString(folder.resolve("fight.json"), """
                {"ask": "replay", "system": "saga", "dice": [6, 6], "of": ["outcome"],
                 "creatures": {"kira": {"psicraft": 0, "suite": ["surge"]}}, "steps": [{"do": "surge", "actor": "kira"}]}""");
        assertThat(run("odds fight.json kira.psicraft=20 maxTier=10 --of tier --json")
                        .json("odds"))
                .isEqualTo(Map.of("tier", Map.of("10", "1")));
        assertThat(run("replay fight.json --totals 2 --json").json("values", "outcome"))
                .isEqualTo("failure");
        assertThat(run("replay fight.json then surge --json").json("values", "outcome"))
                .isEqualTo("refused");
    }

    @Test
    void houseRulesAreKeptAndCanBeOverruled() {
        assertThat(run("rulings saga --ruling lightning-tie=target --save house.json")
                        .text())
                .contains("* target A tie");
        String tie = "replay saga lightning --totals 9,9,9 --json --house house.json";
        assertThat(run(tie).json("values", "damage")).isEqualTo(4L);
        assertThat(run(tie + " --ruling lightning-tie=psion").json("values", "damage"))
                .isEqualTo(9L);
        assertThat(run("rulings mystic --house house.json").complaint()).contains("--house", "saga");
    }

    @Test
    void playAsksAgainRollsForYouAndKeepsThePausedGame() {
        String first = Run.in(
                        folder,
                        "play saga lightning target.psicraft=1 target.suite=rebuke --seed 3 --save game.json",
                        "4 9\n4\n6 6\nmaybe\nno\nroll\n")
                .text();
        assertThat(first)
                .contains(
                        "! give a face for each die of 2d6",
                        "! unknown answer \"maybe\"",
                        "by hand for the Psicraft check: [6, 6]")
                .contains("target rolls 2d6 for dodging", "Paused.");
        assertThat(Run.in(folder, "play game.json --of target.hp", "total 11\n").text())
                .contains("success, damage 11", "target.hp=9");
    }

    @Test
    void playRollsForYouAsRollWould() {
        Run.in(folder, "play saga lightning --seed 3 --save played.json", "\n\n\n")
                .answer();
        run("roll saga lightning --seed 3 --save rolled.json").answer();
        assertThat(folder.resolve("played.json")).hasSameTextualContentAs(folder.resolve("rolled.json"));
    }

    @Test
    void playAsksOnlyThoseWhoRollByHand() {
        assertThat(Run.in(folder, "play saga lightning --by-hand target", "quit\n1 1\n")
                        .text())
                .contains("? target is to roll", "Stopped.")
                .doesNotContain("? actor");
    }

    @Test
    void aClosedPipeEndsBatch() {
        ByteArrayInputStream in =
                new ByteArrayInputStream("{}\n".repeat(1_000_000).getBytes(UTF_8));
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int letter) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        assertThat(Main.run(List.of("batch"), in, closed, err)).isEqualTo(1);
        assertThat(in.available()).isPositive();
        assertThat(err.size()).isZero();
    }

    @Test
    void houseRulesNeverReplaceAGame() throws IOException {
        run("roll saga stun --save game.json").answer();
        String saved = Files.readString(folder.resolve("game.json"));
        assertThat(run("rulings saga --house game.json --ruling learn-dc=example --save game.json")
                        .complaint())
                .contains("holds a game");
        assertThat(folder.resolve("game.json")).hasContent(saved);
    }

    @Test
    void savingHouseRulesSaysWhichAreKept() {
        run("rulings saga --ruling learn-dc=example --save house.json").answer();
        String more = "rulings saga --ruling half-rounding=up --save house.json";
        assertThat(run(more + " --house house.json").text()).contains("Saved half-rounding=up learn-dc=example.");
        assertThat(run(more).complaint()).contains("did not read it", "--force");
        assertThat(run(more + " --force").text()).contains("Saved half-rounding=up.");
        assertThat(run("odds house.json lightning").complaint()).contains("no creatures", "--house");
    }

    @Test
    void theCommandThatGoesOnKeepsSaving() {
        String hint = run("replay saga lightning --totals 9 --save 'my game.json'")
                .text()
                .replaceAll(".*To go on: psionics (.*?) \\.\\.\\..*", "$1");
        assertThat(Run.of(hint + " 7").text()).contains("actor is to roll 3d6");
        assertThat(Run.of(hint + " 12").text()).contains("success, damage 12");
    }
}
