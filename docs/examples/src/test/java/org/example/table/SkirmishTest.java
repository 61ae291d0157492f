package org.example.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.example.packaged.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkirmishTest {
    @Test
    void aNewJvmResumesInMidReactionToTheSameResult(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("game.json");
        String whole = skirmish("whole", file);
        String first = skirmish("save", file);
        String second = skirmish("resume", file);

        assertThat(Files.readString(file)).contains("\"paused\"");
        assertThat(second).startsWith("Does kira rebuke lightning? yes");
        assertThat(first + second).isEqualTo(whole);
        assertThat(whole)
                .containsSubsequence(
                        "harm at adept: success",
                        "end-round",
                        "adept: lightning at kira: failure",
                        "guard: enter",
                        "end-round",
                        "kira: stun at guard",
                        "That is taken back.",
                        "kira: slam at adept, guard",
                        "end-round");
        assertThat(whole.substring(whole.indexOf("\"spent\""), whole.indexOf("\"hp\"")))
                .contains("slam")
                .doesNotContain("stun");
    }

    private static String skirmish(String mode, Path file) throws Exception {
        return Jvm.java(Jvm.HOME, "-cp", Jvm.path(Jvm.classPath()), Skirmish.class.getName(), mode, file.toString());
    }
}
