package io.github.psionics.all.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CasesTest {
    @TestFactory
    Stream<DynamicTest> answersMatchThoseOfASeparateImplementation() {
        return holding("cases");
    }

    /** These games are never saved again. An expected value changes only with a corrected rule or a newer format. */
    @TestFactory
    Stream<DynamicTest> savedGamesStillOpen() {
        return holding("saved-games");
    }

    @Test
    void everySystemHasASavedGame() {
        assertThat(Case.in("saved-games").stream().map(saved -> saved.scenario().get("system")))
                .containsAll(Case.SYSTEMS.ids());
    }

    private static Stream<DynamicTest> holding(String folder) {
        return DynamicTest.stream(Case.in(folder).stream(), Case::id, each -> {
            Map<String, Object> answer = new HashMap<>(Case.answer(each.scenario(), Map.of()));
            if (answer.get("pending") instanceof Map<?, ?> request
                    && each.expected().get("pending") instanceof Map<?, ?> named) {
                // A case names the parts of a request that matter, and not its English.
                request.keySet().retainAll(named.keySet());
            }
            assertThat(answer).containsAllEntriesOf(each.expected());
        });
    }
}
