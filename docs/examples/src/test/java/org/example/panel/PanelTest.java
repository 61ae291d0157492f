package org.example.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PanelTest {
    private static final Systems SYSTEMS = Systems.discover();

    static List<Rulebook<?>> systems() {
        assertThat(SYSTEMS.all()).hasSizeGreaterThanOrEqualTo(7);
        return SYSTEMS.all();
    }

    private static <S extends Sheet<S>> List<Prospect<S>> rows(Panel<S> panel) {
        return panel.menu().values().stream().flatMap(List::stream).toList();
    }

    private static List<String> buttons(String system) {
        return rows(new Panel<>(SYSTEMS.get(system))).stream()
                .map(Panel::button)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("systems")
    <S extends Sheet<S>> void drawsAFormAndTakesWhatIsTyped(Rulebook<S> rules) {
        Panel<S> panel = new Panel<>(rules);
        String number = rules.fields().stream()
                .filter(field -> field instanceof NumberField && !field.isReadOnly())
                .findFirst()
                .orElseThrow()
                .id();
        panel.type(number, "4");

        assertThatThrownBy(() -> panel.type(number, "four"))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(number + ": ");
        assertThat(panel.form())
                .contains("down: false [read-only]")
                .noneMatch(line -> line.startsWith("effects"))
                .anyMatch(line -> line.startsWith(number) && line.contains(": 4 ["));
        assertThat(panel.form())
                .filteredOn(line -> line.contains("(health)"))
                .hasSize(rules.hostRules().health().isDefined() ? 1 : 0);
    }

    @ParameterizedTest
    @MethodSource("systems")
    <S extends Sheet<S>> void everyReadyButtonWorks(Rulebook<S> rules) {
        List<Prospect<S>> ready =
                rows(new Panel<>(rules)).stream().filter(Prospect::isReady).toList();

        assertThat(ready)
                .anyMatch(row -> !rules.otherActions().contains(row.action().type()));
        assertThat(ready).extracting(Prospect::label).doesNotHaveDuplicates();
        for (Prospect<S> row : ready) {
            assertThat(Panel.button(row))
                    .startsWith(row.label())
                    .contains(row.action().type().cost(), "%");
            assertThat(row.expected().keySet())
                    .containsExactlyElementsOf(row.action().type().results());
            assertThat(new Panel<>(rules).press(row, Map.of(), SeededDice.of(7)).toString())
                    .startsWith("hero: ")
                    .doesNotContain("refused");
        }
    }

    @ParameterizedTest
    @MethodSource("systems")
    <S extends Sheet<S>> void anAttackThatIsAppliedHurtsTheFoeByWhatItsButtonSays(Rulebook<S> rules) {
        Panel<S> panel = new Panel<>(rules);
        for (Prospect<S> row : panel.menu().getOrDefault(Usage.Purpose.ATTACK, List.of())) {
            if (row.isReady() && rules.hostRules().health().isDefined()) {
                NumberField<S> health = rules.hostRules().health().get();
                BigFraction lost = BigFraction.of(health.get(rules.opponent()))
                        .subtract(panel.scene()
                                .odds(row.action())
                                .of(health.of("foe"))
                                .mean());
                assertThat(lost)
                        .as(row.label())
                        .isEqualTo(row.usage().isApplied() ? row.expected().get(Quantity.DAMAGE) : BigFraction.ZERO);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("systems")
    <S extends Sheet<S>> void aCombatHasNoDowntime(Rulebook<S> rules) {
        Panel<S> panel = new Panel<>(rules);
        panel.take(Host.startCombat(), SeededDice.of(1));

        assertThat(panel.menu()).isNotEmpty().doesNotContainKey(Usage.Purpose.DOWNTIME);
    }

    @ParameterizedTest
    @CsvSource({
        "saga, suite, vital-transfer",
        "mystic, abilities, healing",
        "hyperlite-institute, powers, heal:1",
        "void-pirates, talents, metabolism-control:1"
    })
    void noFoeIsHealed(String system, String field, String healer) {
        Panel<?> panel = new Panel<>(SYSTEMS.get(system));
        panel.type(field, healer);
        assertThat(panel.scene().options("hero", List.of("foe")))
                .filteredOn(row -> row.usage().purpose() == Usage.Purpose.HEAL)
                .isNotEmpty()
                .noneMatch(row -> row.action().targets().contains("foe"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "saga; lightning | 30 feet; 66% | damage 8.7",
                "mystic; levitation | nothing; 85%",
                "hyperlite-quick; clairvoyance | 3 bands; 72%",
                "hyperlite-guardian; hurl | 1 band; 81% | damage 2.5",
                "hyperlite-institute; attack | 3 bands; 92% | damage 3.2",
                "void-pirates; force-strike | 1 Strain; 85% | damage 6.0",
                "palladium-redo; scorch | 15 metres; damage 7.2"
            })
    void eachSystemDrawsItsButtons(String system, String start, String odds) {
        assertThat(buttons(system)).anyMatch(text -> text.startsWith(start) && text.contains(odds));
    }

    @Test
    void aButtonShowsRangeCostChanceAndEffect() {
        assertThat(buttons("resonance"))
                .contains("drone | 1 breath | 100% | damage 1.0")
                .anyMatch(text -> text.startsWith("shatter | 10 metres | 1 breath | 70% | damage 2.5"));
    }

    @Test
    void aButtonTakesTypedParameters() {
        assertThat(pressFirstThatAsks(SYSTEMS.get("void-pirates"))).doesNotContain("refused");
    }

    private static <S extends Sheet<S>> String pressFirstThatAsks(Rulebook<S> rules) {
        Panel<S> panel = new Panel<>(rules);
        panel.type("talents", "clairsentience:1");
        Prospect<S> row = rows(panel).stream()
                .filter(each -> Panel.button(each).endsWith("asks for tn"))
                .findFirst()
                .orElseThrow();
        return panel.press(row, Map.of("TN", "12"), SeededDice.of(1)).toString();
    }

    @Test
    void thePanelNamesNoSystem() throws IOException {
        assertThat(Files.readString(Path.of("src/main/java/org/example/panel/Panel.java")))
                .doesNotContainIgnoringCase(SYSTEMS.ids().toArray(String[]::new))
                .doesNotContain("regex", ".matches(", ".split(", ".replaceAll(");
    }
}
