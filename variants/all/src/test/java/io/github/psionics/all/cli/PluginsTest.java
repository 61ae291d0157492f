package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.PsionicSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    @Test
    void aPluginWorksBesideBrokenOnes(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("House.java"), """
                import io.github.psionics.*;
                import io.github.psionics.saga.*;

                public class House implements PsionicSystem<SagaSheet> {
                    public String id() { return "house"; }

                    public Rulebook<SagaSheet> rulebook() {
                        return Saga.with(SagaRulings.LIGHTNING_TIE.to(SagaRulings.Side.TARGET)).withId(id());
                    }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(PsionicSystem.class.getName()), "Missing\nHouse\n");
        Files.writeString(folder.resolve("damaged.jar"), "not a jar");

        Run run = Run.of("--plugins '" + folder + "' replay house lightning --totals 9,9,9 --json");

        assertThat(run.json("values", "damage")).isEqualTo(4L);
        assertThat(run.err()).contains("Missing", "damaged.jar");
        assertThat(Run.of("systems --plugins '" + folder + "'").answer()).contains("house", "saga");
        assertThat(Run.of("systems").answer()).doesNotContain("  house");
    }

    @Test
    void aMissingFolderIsAnError() {
        assertThat(Run.of("systems --plugins nowhere").complaint()).contains("--plugins", "nowhere");
    }
}
