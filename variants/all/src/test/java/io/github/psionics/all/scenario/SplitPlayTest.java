package io.github.psionics.all.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.json.Json;
import io.github.psionics.plain.Plain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Playing on from a saved game equals never having stopped, wherever it stopped. */
class SplitPlayTest {
    @TestFactory
    Stream<DynamicTest> betweenAnyTwoStepsOrDice() {
        return DynamicTest.stream(
                Case.in("cases").stream().filter(each -> !each.scenario().containsKey("fight")), Case::id, each -> {
                    Map<String, Object> start = new HashMap<>(each.scenario());
                    start.keySet().retainAll(Set.of("system", "settings", "rulings", "creatures"));
                    List<?> steps = Plain.list(each.scenario().get("steps"));
                    long seed = each.id().hashCode();
                    Map<String, ?> whole = Case.answer(start, Map.of("ask", "roll", "seed", seed, "steps", steps));
                    splitAtEachStep(start, steps, seed, whole);
                    splitAtEachDie(start, steps, Plain.list(whole.get("dice")));
                });
    }

    @TestFactory
    Stream<DynamicTest> betweenAnyTwoDiceOfAFight() {
        return DynamicTest.stream(
                Case.in("cases").stream().filter(each -> each.scenario().containsKey("fight")), Case::id, each -> {
                    Map<String, Object> start = new HashMap<>(each.scenario());
                    start.keySet().retainAll(Set.of("system", "settings", "rulings", "creatures", "fight"));
                    splitAtEachDie(
                            start,
                            List.of(),
                            Plain.list(Case.answer(start, Map.of("ask", "roll", "seed", 1))
                                    .get("dice")));
                });
    }

    private static void splitAtEachStep(Object start, List<?> steps, long seed, Map<String, ?> whole) {
        Object game = Case.answer(start, Map.of("ask", "roll", "seed", seed)).get("next");
        for (Object step : steps) {
            game = Case.answer(game, Map.of("ask", "roll", "steps", List.of(step)))
                    .get("next");
        }
        assertThat(Json.compact(game)).isEqualTo(Json.compact(whole.get("next")));
    }

    private static void splitAtEachDie(Object start, List<?> steps, List<?> faces) {
        Map<String, ?> answer = Case.answer(start, Map.of("ask", "replay", "steps", steps));
        for (Object face : faces) {
            assertThat(answer).containsKey("pending");
            answer = Case.answer(answer.get("next"), Map.of("ask", "replay", "dice", List.of(face)));
        }
        Map<String, ?> whole = Case.answer(start, Map.of("ask", "replay", "steps", steps, "dice", faces));
        assertThat(Json.compact(answer.get("next"))).isEqualTo(Json.compact(whole.get("next")));
    }
}
