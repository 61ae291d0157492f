package io.github.psionics.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.plain.Names;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuggestionsTest {
    @Test
    void anAccentMatchesHoweverItWasTyped() {
        assertThat(Names.find("ZOE\u0308", List.of("Zo\u00eb"))).containsExactly("Zo\u00eb");
    }

    @Test
    void namesThatAreEquallyNearAreAllSuggested() {
        assertThat(Names.unknown("system", "hyperlite", List.of("hyperlite-quick", "saga", "hyperlite-guardian")))
                .hasMessageEndingWith("did you mean \"hyperlite-quick\" or \"hyperlite-guardian\"?");
    }

    @Test
    void aPoorOrAnOpenGuessGivesWayToTheList() {
        assertThat(Names.unknown("result", "dmg", List.of("dc", "damage")))
                .hasMessageEndingWith("expected one of: dc, damage");
        assertThat(Names.unknown("value", "d7", List.of("d2", "d3", "d4", "d6")))
                .hasMessageEndingWith("expected one of: d2, d3, d4, d6");
    }
}
