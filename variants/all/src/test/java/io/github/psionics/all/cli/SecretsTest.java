package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Systems;
import io.github.psionics.json.SavedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @TempDir
    Path folder;

    @Test
    void theOtherSidesChoiceStaysHiddenEvenInAnError() {
        String crush = "replay saga crush actor.psicraft=1 actor.wis=14 --dice 5,6,1,1,1,3 --viewer target --choices ";
        assertThat(Run.of(crush + 13).text()).doesNotContain("13", "Answer");
        assertThat(Run.of(crush + 99).complaint()).contains("do not fit").doesNotContainPattern("\\d");
        String badFace = "replay saga lightning --dice 4,9 --viewer ";
        assertThat(Run.of(badFace + "target").complaint()).doesNotContain("d6");
        assertThat(Run.of(badFace + "actor").complaint()).contains("a d6 has no face 9");
    }

    @Test
    void farseeingDoesNotTellOfADeath() {
        assertThat(Run.of("replay saga farseeing target.status=dead --dice 3,3 --viewer actor")
                        .text())
                .doesNotContain("needs", "dead");
    }

    @Test
    void aBystanderLearnsNothingOfADisguiseOrOfWhoElseRests() {
        assertThat(Run.of("replay saga metamorph actor=spy mimics=Captain kira.hp=9 --dice 5,5 --viewer kira --json")
                        .answer())
                .isEqualTo("{\"views\":[]}\n");
        assertThat(Run.of("roll saga rest seconds=86400 spy.hp=1 kira.hp=9 --viewer kira")
                        .answer())
                .doesNotContain("spy");
    }

    @Test
    void aSecretActionThatWaitsIsNotGivenAwayByThePause() {
        assertThat(Run.of("replay saga metamorph actor=spy kira.hp=9 --viewer kira --json")
                        .answer())
                .isEqualTo("{\"views\":[]}\n");
    }

    @Test
    void aPausedActionHasAView() {
        String zap = "replay saga lightning actor.psicraft=4321 --dice 4,5 --json --viewer ";
        Run target = Run.of(zap + "target");
        assertThat(target.json("pending", "dice")).isEqualTo("2d6");
        assertThat((String) target.json("unfinished", "summary")).contains("actor: lightning at target");
        assertThat(target.answer()).doesNotContain("4321");
        assertThat(Run.of(zap + "actor").json("pending")).isEqualTo(Map.of("who", "target"));
    }

    @Test
    void aPlayerKeepsTheirViewWhenTheirCreatureIsRenamed() {
        assertThat(Run.of("roll saga rename target=ann name=bea then harm target=bea amount=3 --viewer ann")
                        .text())
                .contains("bea.hp 20 -> 17");
        assertThat(Run.of(
                                "roll saga harm target=ann amount=3 then rename target=ann name=bea then rename target=bea name=cy --viewer cy")
                        .text())
                .contains("ann.hp 20 -> 17");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play saga stun", "roll saga stun", "roll saga stun --markdown"})
    void theSeedOfAGameThatGoesOnIsLargeAndShownOnlyWhenAskedFor(String command) throws IOException {
        Set<Long> seeds = new HashSet<>();
        for (String asking : List.of("", " --show-seed", "")) {
            String out = Run.in(folder, command + " --force --save game.json" + asking)
                    .answer();
            long seed = SavedGame.read(Files.readString(folder.resolve("game.json")), Systems.discover())
                    .generator()
                    .get()
                    .seed();
            assertThat(out.contains(Long.toString(seed))).isEqualTo(!asking.isEmpty());
            seeds.add(seed);
        }
        // Three fair seeds are all this small once in 2^60 runs.
        assertThat(seeds).hasSize(3).anyMatch(seed -> seed > 1L << 33);
    }

    @Test
    void aViewIsPrintedWhileTheWholeGameIsSaved() {
        assertThat(Run.in(folder, "roll saga stun actor.psicraft=4321 --viewer target --save game.json")
                        .answer())
                .doesNotContain("4321");
        assertThat(Run.in(folder, "show game.json").text()).contains("psicraft 4321", "Effect: stunned");
        assertThat(Run.in(folder, "show game.json --viewer target").text())
                .contains("Effect: stunned")
                .doesNotContain("4321", "Seed");
    }

    @Test
    void aViewersJsonHasNoSeedThoughTheSavedGameDoes() throws IOException {
        assertThat(Run.in(folder, "roll saga stun --seed 987654 --json --viewer target --save game.json")
                        .answer())
                .contains("stun")
                .doesNotContain("987654", "seed", "generator");
        assertThat(Files.readString(folder.resolve("game.json"))).contains("987654");
    }

    @Test
    void waitingForAnUpkeepRollDoesNotTellWhoIsAstral() {
        String astral = "roll hyperlite-institute astral-projection actor.psi=8 guard.str=7 then wait seconds=900"
                + " --by-hand actor --dice 2,2 --json --viewer ";

        assertThat(Run.of(astral + "guard").answer()).doesNotContain("actor", "pending");
        assertThat(Run.of(astral + "actor").json("pending", "dice")).isEqualTo("2d6");
    }

    @Test
    void everyoneSeesWhoGoesDownButNotByHowMuch() {
        assertThat(Run.of("replay palladium-redo strike attack=20 needs=1 amount=50 by.ki=1 --viewer by --brief")
                        .text())
                .contains("target goes down")
                .doesNotContain("-30");
    }
}
