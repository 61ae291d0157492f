package io.github.psionics.saga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.saga.power.Lightning;
import java.util.List;
import org.junit.jupiter.api.Test;

class PowerIdsTest {
    @Test
    void aSuiteTakesIdsInAnyLetterCase() {
        Suite suite = Suite.of(List.of("Lightning")).plus("STUN").withSpent(List.of("Stun"));

        assertThat(suite.isReady(Lightning.POWER)).isTrue();
        assertThat(suite.picks()).containsExactly("lightning", "stun");
        assertThat(suite.spent()).containsExactly("stun");
    }

    @Test
    void aPowerIsNamedInLowerCaseWithNoSpaces() {
        assertThatThrownBy(() -> Lightning.POWER.withId("Zap")).hasMessageContaining("lower case");
        assertThatThrownBy(() -> Lightning.POWER.withId("big zap")).hasMessageContaining("no spaces");
    }
}
