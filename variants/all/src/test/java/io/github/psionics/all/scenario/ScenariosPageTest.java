package io.github.psionics.all.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Json;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Key;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.power.Lightning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ScenariosPageTest {
    @Test
    void everyScenarioOnThePageIsAnsweredAndEveryKeyIsDescribed() throws IOException {
        String page = Files.readString(Path.of("../../docs/scenarios.md"))
                + Files.readString(Path.of("../../docs/fights.md"));
        List<String> scenarios = Pattern.compile("(?s)```json\\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains("\"ask\""))
                .toList();
        assertThat(scenarios)
                .hasSizeGreaterThan(1)
                .allSatisfy(scenario -> assertThat(Batch.of(Case.SYSTEMS).answerData(Json.read(scenario)))
                        .doesNotContainKey("error"));
        assertThat(Key.NAMES).allSatisfy(key -> assertThat(page).contains("`" + key + "`"));
    }

    @Test
    void theBuilderAsksWhatJsonAsks() {
        Scenario<SagaSheet> read = Scenario.read("""
                {"ask": "odds", "system": "saga", "creatures": {"kira": {"psicraft": 1, "suite": ["lightning"]}, "guard": {}},
                 "steps": [{"do": "lightning", "actor": "kira", "target": "guard"}], "repeat": 2, "of": ["guard.hp"]}""", Saga.standard());
        Scenario.Builder<SagaSheet> built = Scenario.builder(Ask.ODDS, read.scene())
                .addSteps(Lightning.by("kira").at("guard"))
                .repeat(2)
                .addOf("guard.hp");
        assertThat(built.build()).isEqualTo(read);
        assertThat(built.build().answer().toData()).isEqualTo(read.answer().toData());
        assertThatThrownBy(() -> built.addUntil("gaurd.hp<0").build())
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("until[0]: unknown creature");
    }
}
