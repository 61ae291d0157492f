package org.example.any;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Systems;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class AnySystemTest {
    @Test
    void printsWhatTheReadmeSays() {
        PrintStream usual = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            AnySystem.printMenu();
        } finally {
            System.setOut(usual);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8).lines())
                .startsWith("lightning 287 / 432", "stun 493 / 648");
    }

    @Test
    void takesSheetsAndActionsByName() {
        assertThat(AnySystem.byName(Systems.discover().get("saga")))
                .startsWith("kira: surge: ")
                .doesNotContain("refused");
    }
}
