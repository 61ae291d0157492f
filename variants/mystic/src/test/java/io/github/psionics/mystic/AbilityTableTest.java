package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.TELEPATHY;
import static io.github.psionics.mystic.Scenes.after;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Setting;
import io.github.psionics.text.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AbilityTableTest {
    private static final Ability DOWSING =
            Ability.of("Dowsing", Save.NONE, Span.TIMED).withSeconds(30);
    private static final Setting<MysticSheet, ?> SETTING =
            Mystic.standard().settings().get(0);

    @Test
    void theDefaultTableIsMarkedAsOursAndHasNoPrecognition() {
        assertThat(Mystic.standard().powerIds())
                .hasSize(12)
                .contains("telepathy", "telekinesis")
                .doesNotContain("precognition");
        assertThat(Mystic.standard().powers()).allMatch(power -> power.summary().contains("not the source's"));
    }

    @Test
    void theHostsTableGivesTheDieTheNamesAndTheDurations() {
        Scene<MysticSheet> scene =
                Mystic.withAbilities(Abilities.TELEPATHY, DOWSING).scene().with("kira", psion(1));
        Scene<MysticSheet> dowsing = scene.replay(TriggeringEvent.by("kira", 50), 50, 2)
                .scene()
                .replay(Use.by("kira", DOWSING), 4)
                .scene();
        assertThat(after(dowsing, Host.waitFor(29)).sheet("kira").active()).containsExactly("dowsing");
        assertThat(after(dowsing, Host.waitFor(30)).sheet("kira").active()).isEmpty();
        assertThatThrownBy(() -> scene.with("guard", psion(1).knowing(Abilities.HEALING)))
                .hasMessageContaining("healing");
    }

    @Test
    void aScenarioCanSupplyTheTableAndItIsWrittenBack() {
        Rulebook<MysticSheet> rules = SETTING.read(
                List.of(
                        Map.of("id", "telepathy", "save", "mind"),
                        Map.of("id", "shove", "save", "body", "duration", "instant")),
                Mystic.standard());
        assertThat(SETTING.id()).isEqualTo("abilities");
        assertThat(AbilityTable.of(rules).get("shove")).isEqualTo(Ability.of("shove", Save.BODY, Span.INSTANT));
        assertThat(AbilityTable.of(SETTING.read(rules.settings().get(0).write(rules), Mystic.standard())))
                .isEqualTo(AbilityTable.of(rules));
    }

    @Test
    void aBadTableIsRejectedWithItsCause() {
        assertThatThrownBy(() -> Mystic.withAbilities(DOWSING)).hasMessageContaining("must hold \"telepathy\"");
        assertThatThrownBy(() -> Mystic.withAbilities(Abilities.TELEPATHY, DOWSING, DOWSING))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> Mystic.withAbilities(Ability.of(" ", Save.NONE, Span.TIMED)))
                .hasMessageContaining("blank");
        assertThatThrownBy(() -> DOWSING.withSeconds(0)).hasMessageStartingWith("seconds");
        assertThatThrownBy(() -> SETTING.read(List.of(Map.of("save", "mind")), Mystic.standard()))
                .hasMessageContaining("\"id\" is missing");
    }

    @Test
    void aSheetWithLocksAndRunningAbilitiesSurvivesPlainData() {
        Rulebook<MysticSheet> rules = Mystic.standard();
        Scene<MysticSheet> locked = with(psion(1).withFailures(1))
                .replay(TELEPATHY, 9)
                .scene()
                .replay(TELEPATHY, 1)
                .scene();
        MysticSheet sheet = after(locked, Host.rest(100)).sheet("kira");
        assertThat(sheet.effects().toList()).hasSize(2);
        assertThat(rules.sheetKind().read(rules.sheetKind().write(sheet, rules), rules))
                .isEqualTo(sheet);
    }

    @Test
    void anAbilityMayLastASingleSecond() {
        assertThat(DOWSING.withSeconds(1).seconds()).isEqualTo(1);
    }

    @Test
    void anAbilityListedTwiceInARowIsKnownOnce() {
        MysticSheet sheet = MysticFields.ABILITIES.set(psion(1), KnownPowers.of("empathy", "empathy"));
        assertThat(sheet.abilities().ids()).containsExactly("empathy");
    }

    private static Power<MysticSheet> housePower(String id) {
        return Power.activated(
                ActionType.<MysticSheet>builder(id, new Source("house", "Our Table").heading("Gifts"), "It half works.")
                        .rule((table, action) -> Outcome.PARTIAL)
                        .build());
    }

    @Test
    void aHousePowerStandsInForTheAbilityOfItsName() {
        Scene<MysticSheet> scene =
                Mystic.standard().withPower(housePower("telepathy")).scene().with("kira", psion(1));
        assertThat(scene.replay(TELEPATHY).explain().toString()).contains("cannot use telepathy as an ability");
        assertThat(scene.replay(scene.rulebook().action("telepathy").by("kira")).outcome())
                .isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void aNewHousePowerIsOnTheMenuAndOutlastsAChangeOfTable() {
        Rulebook<MysticSheet> house = SETTING.read(
                List.of(Map.of("id", "telepathy")), Mystic.standard().withPower(housePower("hum")));
        MysticSheet kira = psion(1).withAbilities(KnownPowers.of("telepathy", "hum"));
        assertThat(house.powerIds()).containsExactly("telepathy", "hum");
        assertThat(house.candidates("kira", kira)).extracting(Candidate::label).containsOnlyOnce("telepathy", "hum");
    }
}
