package org.example.any;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Systems;
import org.junit.jupiter.api.Test;

class AnySystemTest {
    @Test
    void rollsAndWorksOutOddsInEverySystem() {
        assertThat(AnySystem.tryAll())
                .hasSameSizeAs(Systems.discover().ids())
                .hasSizeGreaterThanOrEqualTo(7)
                .allSatisfy(line -> assertThat(line)
                        .startsWith("kira: ")
                        .contains("SUCCESS=")
                        .doesNotContain("REFUSED"));
    }

    @Test
    void takesSheetsAndActionsByName() {
        assertThat(AnySystem.byName(Systems.discover().get("saga")))
                .startsWith("kira: surge: ")
                .doesNotContain("refused");
    }
}
