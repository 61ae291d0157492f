package org.example.any;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AnySystemTest {
    @Test
    void rollsAndWorksOutOddsInAllSeven() {
        assertThat(AnySystem.tryAll())
                .hasSize(7)
                .allSatisfy(line -> assertThat(line)
                        .startsWith("kira: ")
                        .contains("SUCCESS=")
                        .doesNotContain("REFUSED"));
    }
}
