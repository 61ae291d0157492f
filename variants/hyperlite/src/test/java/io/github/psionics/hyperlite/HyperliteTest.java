package io.github.psionics.hyperlite;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.field.Field;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.Fight;
import io.github.psionics.hyperlite.guardian.GuardianFields;
import io.github.psionics.hyperlite.guardian.GuardianSense;
import io.github.psionics.hyperlite.guardian.Guardians;
import io.github.psionics.hyperlite.institute.Institute;
import io.github.psionics.hyperlite.institute.InstituteFields;
import io.github.psionics.hyperlite.institute.Sense;
import io.github.psionics.hyperlite.institute.Teleportation;
import io.github.psionics.hyperlite.quick.Creation;
import io.github.psionics.hyperlite.quick.QuickFields;
import io.github.psionics.hyperlite.quick.QuickPower;
import io.github.psionics.hyperlite.quick.QuickPowers;
import io.github.psionics.odds.Distribution;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Usage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HyperliteTest {
    private static final List<Rulebook<HyperliteSheet>> SYSTEMS =
            List.of(QuickPowers.standard(), Guardians.standard(), Institute.standard());
    private final Scene<HyperliteSheet> scene = Institute.standard()
            .scene()
            .with("kira", fresh(Traits.builder().psi(7)).knowing(Sense.POWER));

    @Test
    void discoveryFindsTheThree() {
        List<String> ids = new ArrayList<>();
        for (PsionicSystem<?> system : ServiceLoader.load(PsionicSystem.class)) {
            assertThat(system.rulebook().id()).isEqualTo(system.id());
            ids.add(system.id());
        }
        assertThat(ids).containsExactlyInAnyOrder("hyperlite-quick", "hyperlite-guardian", "hyperlite-institute");
    }

    @Test
    void eachSystemReadsAndSavesEveryField() {
        Map<String, Object> data = new HashMap<>(Map.of("guardian", true, "astral", true, "status", "dead"));
        List.of("str", "agi", "end", "int", "pre", "psi", "fencing", "terms", "age", "stage")
                .forEach(id -> data.put(id, 3));
        for (Rulebook<HyperliteSheet> rules : SYSTEMS) {
            for (Object powers : List.of(List.of("telekinesis"), Map.of("telekinesis", 1, "teleportation", 0))) {
                data.put("powers", powers);
                HyperliteSheet sheet = rules.sheetKind().read(data, rules);
                assertThat(sheet.traits().powers().toMap()).as(rules.id()).isEqualTo(Map.of("telekinesis", 1));
                assertThat(rules.sheetKind().read(rules.sheetKind().write(sheet, rules), rules))
                        .as(rules.id())
                        .isEqualTo(sheet);
            }
            assertThat(rules.fields()).extracting(Field::id).contains("exhausted", "effectivePsi");
        }
    }

    @Test
    void aMisspeltPowerIsNamed() {
        Rulebook<HyperliteSheet> rules = Institute.standard();
        assertThatThrownBy(() -> rules.sheetKind().read(Map.of("powers", List.of("hael")), rules))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("\"heal\"");
    }

    @Test
    void everyPowerWorksInShortFormOnABlankSheet() {
        for (Rulebook<HyperliteSheet> rules : SYSTEMS) {
            for (Power<HyperliteSheet> power : rules.powers()) {
                Action<HyperliteSheet> action = power.uses().get(0).by("kira");
                assertThat(rules.scene()
                                .with("kira", rules.blank())
                                .prospect(action)
                                .isAllowed())
                        .as(power.id())
                        .isFalse();
                HyperliteSheet able = rules.hostRules().ableTo(rules.blank(), action);
                assertThat(rules.scene().with("kira", able).prospect(action).isAllowed())
                        .as(power.id())
                        .isTrue();
            }
        }
    }

    @Test
    void aTestOfSelfPassesOnTheNumberUnlessRuledOtherwise() {
        Action<HyperliteSheet> sense = Sense.by("kira", Range.NEAR);
        assertThat(success(scene, sense)).isEqualTo(BigFraction.of(21, 36));
        assertThat(success(scene.withRulings(HyperliteRulings.SELF_TEST.to(HyperliteRulings.SelfTest.UNDER)), sense))
                .isEqualTo(BigFraction.of(15, 36));
    }

    @Test
    void theUseThatEmptiesEndIsNotWeakenedButTheNextIs() {
        Action<HyperliteSheet> sense = Sense.by("kira", Range.NEAR);
        Result<HyperliteSheet> last =
                scene.with("kira", scene.sheet("kira").with(Ability.END, 1)).replay(sense, 3, 4);
        assertThat(last.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(HyperliteFields.EXHAUSTED.get(kira(last))).isTrue();
        assertThat(told(last)).contains("exhausted");
        assertThat(refusal(last.scene(), sense)).isEqualTo("end.short");

        Scene<HyperliteSheet> lenient =
                last.scene().withRulings(HyperliteRulings.OVERSPEND.to(HyperliteRulings.Overspend.ALLOW));
        assertThat(success(lenient, sense)).isEqualTo(BigFraction.of(10, 36));
        assertThat(kira(lenient.replay(sense, 1, 1)).end()).isZero();
        assertThat(told(lenient.replay(sense, 1, 1))).contains("end.overdrawn");
    }

    @Test
    void harmAndMendChangeTheNamedAbility() {
        Result<HyperliteSheet> hurt =
                scene.replay(Host.<HyperliteSheet>harm("kira", 9).with(Blow.KIND, Ability.AGI));
        assertThat(kira(hurt)).isEqualTo(scene.sheet("kira").with(Ability.AGI, 0));
        assertThat(told(hurt)).contains("ability.emptied");
        assertThat(kira(hurt.scene().replay(Host.<HyperliteSheet>mend("kira", 4).with(Blow.KIND, Ability.AGI)))
                        .agi())
                .isEqualTo(4);
        assertThat(kira(scene.replay(Host.harm("kira", 5))).end()).isEqualTo(7);
    }

    @Test
    void recoveryIsTheHostsAmountAndStaysOnTheSheet() {
        assertThat(kira(scene.replay(Endurance.recover("kira", 3))).end()).isEqualTo(15);
        assertThat(kira(scene.replay(Endurance.recover("kira", Limits.NUMBER))).end())
                .isEqualTo(Limits.NUMBER);
    }

    @Test
    void theDeadNeitherActNorMend() {
        Scene<HyperliteSheet> grave = scene.replay(Host.set("kira", HyperliteFields.STATUS.to(Status.DEAD)))
                .scene();
        assertThat(refusal(grave, Sense.by("kira", Range.NEAR))).isEqualTo("dead");
        assertThat(refusal(grave, Host.mend("kira", 1))).isEqualTo("dead");
    }

    @Test
    void recoveryReportsWhatCameBack() {
        assertThat(scene.replay(Endurance.recover("kira", 3)).get(Quantity.HEALED))
                .isEqualTo(3);
    }

    @Test
    void onlyQuickPowersKeepRanks() {
        Map<String, Object> data = Map.of("powers", Map.of("telekinesis", 2));
        Rulebook<HyperliteSheet> quick = QuickPowers.standard();
        HyperliteSheet ranked = quick.sheetKind().read(data, quick);
        assertThat(quick.sheetKind()
                        .read(quick.sheetKind().write(ranked, quick), quick)
                        .rank("telekinesis"))
                .isEqualTo(2);
        assertThat(scene.rulebook().sheetKind().read(data, scene.rulebook()).rank("telekinesis"))
                .isEqualTo(1);
    }

    @Test
    void anOverdraftCostsOnlyWhatIsInHandAndNamesTheRest() {
        Action<HyperliteSheet> jump = Teleportation.by("kira", Range.NEAR);
        Scene<HyperliteSheet> lenient =
                scene.withRulings(HyperliteRulings.OVERSPEND.to(HyperliteRulings.Overspend.ALLOW));
        HyperliteSheet jumper = scene.sheet("kira").knowing(Teleportation.POWER);
        assertThat(told(lenient.with("kira", jumper.with(Ability.END, 5)).replay(jump, 1, 1)))
                .doesNotContain("end.overdrawn");
        Result<HyperliteSheet> overdrawn =
                lenient.with("kira", jumper.with(Ability.END, 2)).replay(jump, 1, 1);
        assertThat(overdrawn.costs()).containsExactly(new Cost("kira", 2, "END"));
        assertThat(overdrawn.explain().toString()).contains("is 3 END short");
        assertThat(overdrawn.scene().replay(jump, 1, 1).costs()).isEmpty();
        assertThat(told(overdrawn.scene().replay(Host.harm("kira", 1)))).doesNotContain("exhausted");
    }

    @Test
    void harmAndMendReportTheirAmounts() {
        assertThat(scene.replay(Host.harm("kira", 5)).get(Quantity.DAMAGE)).isEqualTo(5);
        assertThat(scene.replay(Host.mend("kira", 4)).get(Quantity.HEALED)).isEqualTo(4);
    }

    @Test
    void eachRulebookCanCarryARuling() {
        Rulings strict = HyperliteRulings.SELF_TEST.to(HyperliteRulings.SelfTest.UNDER);
        Map.of(
                        QuickPowers.with(strict),
                        QuickPower.TELEPATHY.by("kira"),
                        Guardians.with(strict),
                        GuardianSense.by("kira", Range.NEAR),
                        Institute.with(strict),
                        Sense.by("kira", Range.NEAR))
                .forEach((rules, action) -> {
                    Scene<HyperliteSheet> able =
                            rules.scene().with("kira", rules.hostRules().ableTo(rules.blank(), action));
                    assertThat(success(able, action))
                            .as(rules.id())
                            .isLessThan(success(
                                    able.withRulings(HyperliteRulings.SELF_TEST.to(HyperliteRulings.SelfTest.AT_MOST)),
                                    action));
                });
    }

    @Test
    void eachSystemsOwnFieldsCanBeSet() {
        HyperliteSheet blank = HyperliteSheet.BLANK;
        assertThat(GuardianFields.ELECTRONIC.set(blank, true).traits())
                .isEqualTo(blank.traits().withElectronic(true));
        assertThat(InstituteFields.COURSE_OVER.set(blank, true).traits())
                .isEqualTo(blank.traits().withCourseOver(true));
        assertThat(QuickFields.TRAINING_PSI.set(blank, true).traits())
                .isEqualTo(blank.traits().withTrainingPsi(true));
        assertThat(QuickFields.TRAINING
                        .set(blank, List.of("telepathy"))
                        .traits()
                        .training())
                .containsExactly("telepathy");
    }

    @Test
    void idsInAJavaSheetMayHaveAnyLetterCase() {
        Scene<HyperliteSheet> quick = QuickPowers.standard()
                .scene()
                .with(
                        "kira",
                        fresh(Traits.builder()
                                .psi(5)
                                .powers(Map.of("Telekinesis", 2))
                                .addTraining("TELEKINESIS")));
        assertThat(success(quick, QuickPower.TELEKINESIS.by("kira"))).isEqualTo(BigFraction.of(26, 36));
    }

    @Test
    void theReadyMadePsionsCanAttackOrActAtOnce() {
        assertThat(readyRows(QuickPowers.standard(), Usage.Purpose.CONTROL)).containsExactly("telekinesis");
        assertThat(readyRows(Guardians.standard(), Usage.Purpose.ATTACK))
                .containsExactly("hurl", "laserblade bare-defender");
        assertThat(readyRows(Institute.standard(), Usage.Purpose.ATTACK))
                .containsExactly("hurl", "hurl all-out", "attack", "attack all-out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"attack", "telekinesis"})
    void institutePsionsWithNoTacticsSpendTheirEndOnDiceAndSoDecideAFight(String power) {
        HyperliteSheet psion = HyperliteSheet.of(
                        Traits.builder().psi(10).powers(Map.of(power, 1)).build())
                .with(Ability.END, 9);
        Scene<HyperliteSheet> duel =
                Institute.standard().scene().with("kira", psion).with("bo", psion);
        Distribution<String> winner = duel.odds(
                        Fight.<HyperliteSheet>of("a", "kira").against("b", "bo").plan())
                .of(Fight.WINNER);
        assertThat(winner.chanceOf("a")).isEqualTo(winner.chanceOf("b"));
        assertThat(winner.chanceOf("a").doubleValue()).isGreaterThan(0.4);
    }

    private static List<String> readyRows(Rulebook<HyperliteSheet> rules, Usage.Purpose purpose) {
        return rules
                .scene()
                .with("kira", rules.psion())
                .with("thug", rules.opponent())
                .options("kira", List.of("thug"))
                .stream()
                .filter(row -> row.isReady() && row.usage().purpose() == purpose)
                .map(Prospect::label)
                .toList();
    }

    @Test
    void theSentenceOnANewPsiIsRightForOneTerm() {
        Scene<HyperliteSheet> scene = QuickPowers.standard()
                .scene()
                .with("kira", fresh(Traits.builder().terms(1)));
        assertThat(scene.replay(Creation.by("kira"), 4, 4, 1, 2, 3).explain().toString())
                .contains("kira has PSI 7, which is the roll less 1 for terms served.");
    }
}
