package io.github.psionics.js;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.json.Json;
import io.github.psionics.saga.Saga;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DescriptionTest {
    static List<Rulebook<?>> systems() {
        return Systems.discover().all();
    }

    @ParameterizedTest
    @MethodSource("systems")
    <S extends Sheet<S>> void readyMadeSheetsReadBackWhole(Rulebook<S> rules) {
        Map<?, ?> samples = (Map<?, ?>) Description.of(rules).get("samples");

        assertThat(rules.sheetKind().read(samples.get("psion"), rules)).isEqualTo(rules.psion());
        assertThat(rules.sheetKind().read(samples.get("opponent"), rules)).isEqualTo(rules.opponent());
    }

    @ParameterizedTest
    @MethodSource("systems")
    void noTextKeepsAPlaceholder(Rulebook<?> rules) {
        assertThat(Json.compact(Description.of(rules))).doesNotContainPattern("\\{\\d}");
    }

    @Test
    void aSheetLeavesOutWhatFollowsFromItsOtherFields() {
        var rules = Saga.standard();

        assertThat(SheetChanges.fewestFor(rules.sheet(Map.of("hp", 8, "maxHp", 8, "dex", 10)), rules))
                .isEqualTo(Map.of("maxHp", 8L));
        assertThat(SheetChanges.fewestFor(rules.sheet(Map.of("hp", 20, "maxHp", 30)), rules))
                .isEqualTo(Map.of("hp", 20L, "maxHp", 30L));
    }
}
