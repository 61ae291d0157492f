package io.github.psionics.hyperlite.guardian;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.Blow;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.Use;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class GuardianPowersTest {
    private final HyperliteSheet guardian =
            fresh(Traits.builder().guardian(true).intelligence(10).presence(8));
    private final Scene<HyperliteSheet> scene = Guardians.standard()
            .scene()
            .with("kira", guardian)
            .with("ana", HyperliteSheet.BLANK)
            .with("bo", HyperliteSheet.BLANK)
            .with("cy", HyperliteSheet.BLANK)
            .with("camera", fresh(Traits.builder().electronic(true)));
    private final Action<HyperliteSheet> hurl = GuardianTelekinesis.by("kira").with(GuardianTelekinesis.HURL, 2);

    @Test
    void prowessSetsFifteenForTestsUntilTheNextTurn() {
        Scene<HyperliteSheet> boosted = scene.replay(Prowess.by("kira"))
                .scene()
                .replay(Prowess.by("kira"))
                .scene();
        HyperliteSheet sheet = boosted.sheet("kira");
        assertThat(List.of(
                        GuardianFields.EFFECTIVE_STR.get(sheet),
                        GuardianFields.EFFECTIVE_AGI.get(sheet),
                        sheet.str(),
                        sheet.end()))
                .containsExactly(15, 15, 7, 10);
        assertThat(kira(boosted.replay(Host.startTurn("ana")))).isEqualTo(sheet);
        assertThat(GuardianFields.EFFECTIVE_STR.get(kira(boosted.replay(Host.startTurn("kira")))))
                .isEqualTo(7);
        assertThat(kira(boosted.replay(Host.<HyperliteSheet>harm("kira", 3).with(Blow.KIND, Ability.STR)))
                        .str())
                .isEqualTo(4);
    }

    @Test
    void prowessLowersNoScoreAndNeedsEnd() {
        Result<HyperliteSheet> giant = scene.with(
                        "kira", guardian.with(Ability.STR, 17).with(Ability.END, 1))
                .replay(Prowess.by("kira"));
        assertThat(GuardianFields.EFFECTIVE_STR.get(kira(giant))).isEqualTo(17);
        assertThat(refusal(giant.scene(), Prowess.by("kira"))).isEqualTo("end.short");
    }

    @Test
    void senseTestsIntAndPaysForRangeAndDetail() {
        Action<HyperliteSheet> sense = GuardianSense.by("kira", Range.TOO_FAR).with(GuardianSense.DETAIL, 1);
        assertThat(told(scene.replay(sense, 5, 5))).contains("guardian.sense.found", "guardian.sense.detail");
        assertThat(scene.replay(sense, 5, 6).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(kira(scene.replay(sense, 5, 6)).end()).isEqualTo(8);
        assertThat(refusal(scene, sense.with(GuardianSense.DETAIL, 10))).isEqualTo("end.short");
    }

    @Test
    void cloudMindsRollsAndPaysForEachTarget() {
        Result<HyperliteSheet> result =
                scene.replay(CloudMinds.by("kira").at("ana", "bo", "cy"), 3, 3, 3, 3, 3, 3, 3, 4, 6, 6, 1, 1);
        assertThat(result.get(CloudMinds.CLOUDED)).isEqualTo(2);
        assertThat(result.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(kira(result).end()).isEqualTo(9);
    }

    @Test
    void cloudMindsFailsOnDevicesAndNeedsOthers() {
        assertThat(scene.replay(CloudMinds.by("kira").at("camera")).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(refusal(scene, CloudMinds.by("kira").at("ana", "KIRA"))).isEqualTo("guardian.cloud-minds.targets");
        assertThat(refusal(scene, CloudMinds.by("kira").at(List.of()))).isEqualTo("guardian.cloud-minds.targets");
        assertThat(refusal(
                        scene.with("kira", guardian.with(Ability.END, 1)),
                        CloudMinds.by("kira").at("ana", "bo")))
                .isEqualTo("end.short");
    }

    @Test
    void cloudMindsIsExactOnFortyTargets() {
        Scene<HyperliteSheet> crowd = scene.with("kira", guardian.with(Ability.END, 50));
        List<String> names =
                IntStream.range(0, 40).mapToObj(number -> "guard" + number).toList();
        for (String name : names) {
            crowd = crowd.with(name, HyperliteSheet.BLANK);
        }
        Action<HyperliteSheet> cloud = CloudMinds.by("kira").at(names);
        BigFraction one = BigFraction.of(721, 1296);
        assertThat(crowd.odds(cloud).of(CloudMinds.CLOUDED).mean()).isEqualTo(one.multiply(40));
        assertThat(success(crowd, cloud)).isEqualTo(one.pow(40));
        assertThat(crowd.odds(cloud).of(HyperliteFields.END.of("kira")).values())
                .containsExactly(10L);
    }

    @Test
    void aHurlOfTwoIsTwoDiceLessFourAndCostsThree() {
        assertThat(scene.replay(hurl, 4, 4, 1, 1).get(Quantity.DAMAGE)).isZero();
        assertThat(scene.replay(hurl, 4, 4, 6, 6).get(Quantity.DAMAGE)).isEqualTo(8);
        assertThat(kira(scene.replay(hurl, 4, 4, 6, 6)).end()).isEqualTo(9);
        assertThat(kira(scene.replay(hurl, 4, 5)).end()).isEqualTo(11);
    }

    @Test
    void theFloorIsOnTheTotalUnlessRuledOtherwise() {
        assertThat(scene.replay(hurl, 4, 4, 1, 6).get(Quantity.DAMAGE)).isEqualTo(3);
        assertThat(scene.withRulings(GuardianRulings.HURL_FLOOR.to(GuardianRulings.HurlFloor.PER_DIE))
                        .replay(hurl, 4, 4, 1, 6)
                        .get(Quantity.DAMAGE))
                .isEqualTo(4);
    }

    @Test
    void anAttackIsOpposedOnStrengthWhichProwessRaises() {
        Action<HyperliteSheet> attack = hurl.with(Use.OPPOSITION, 14);
        Result<HyperliteSheet> missed = scene.replay(attack, 4, 4, 3, 3, 3, 3);
        assertThat(missed.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(kira(missed).end()).isEqualTo(9);
        assertThat(scene.replay(Prowess.by("kira"))
                        .scene()
                        .replay(attack, 4, 4, 3, 3, 3, 3, 5, 5)
                        .get(Quantity.DAMAGE))
                .isEqualTo(6);
    }

    @Test
    void handlingTestsAgility() {
        Action<HyperliteSheet> handle = GuardianTelekinesis.by("kira").with(GuardianTelekinesis.MANIPULATE);
        assertThat(success(scene.with("kira", guardian.with(Ability.AGI, 2)), handle))
                .isEqualTo(BigFraction.of(26, 36 * 36));
    }

    @Test
    void telekinesisIsNearOneThingAtATimeAndAffordedWhole() {
        assertThat(refusal(scene, hurl.with(Range.PARAM, Range.FAR))).isEqualTo("guardian.telekinesis.range");
        assertThat(refusal(scene, hurl.with(GuardianTelekinesis.MANIPULATE))).isEqualTo("guardian.telekinesis.both");
        assertThat(refusal(scene, hurl.with(GuardianTelekinesis.HURL, 12))).isEqualTo("end.short");
    }

    @Test
    void cloudMindsSaysWhoIsFooledAndWhatCannotBe() {
        assertThat(scene.replay(CloudMinds.by("kira").at("ana", "bo", "camera"), 6, 6, 1, 1, 1, 1, 6, 6)
                        .explain()
                        .toString())
                .contains("ana takes the Guardian", "camera is a device, and has no mind")
                .doesNotContain("bo takes the Guardian");
    }

    @Test
    void senseGivesNoDetailUnlessItIsBought() {
        assertThat(told(scene.replay(GuardianSense.by("kira", Range.NEAR), 5, 5)))
                .doesNotContain("guardian.sense.detail");
    }

    @Test
    void aHurlThatIsTooDearNamesItsWholeCost() {
        assertThat(scene.replay(hurl.with(GuardianTelekinesis.HURL, 12))
                        .explain()
                        .toString())
                .contains("needs 13 END and has 12");
    }

    @Test
    void controlWithoutAThrowReportsNoDamage() {
        assertThat(scene.replay(GuardianTelekinesis.by("kira"), 4, 4).values()).doesNotContainKey(Quantity.DAMAGE);
    }

    @Test
    void aThrowAtSomeoneIsAlwaysOpposed() {
        assertThat(success(scene, hurl.at("ana")))
                .isEqualTo(success(scene, hurl.with(Use.OPPOSITION, 0)))
                .isLessThan(success(scene, hurl));
        assertThat(told(scene.replay(hurl.at("ana"), 4, 4, 1, 1, 6, 6))).contains("guardian.telekinesis.bare");
    }

    @Test
    void noOneWhoIsDownResists() {
        Scene<HyperliteSheet> fallen = scene.with("ana", fresh(Traits.builder().status(Status.UNCONSCIOUS)))
                .with("bo", fresh(Traits.builder().status(Status.DEAD)));
        assertThat(success(fallen, hurl.at("ana").with(Use.OPPOSITION, 20))).isEqualTo(success(scene, hurl));
        assertThat(success(fallen, Laserblade.by("kira", 0, 20).at("bo"))).isEqualTo(BigFraction.ONE);
        assertThat(fallen.replay(CloudMinds.by("kira").at("bo", "ana")).get(CloudMinds.CLOUDED))
                .isEqualTo(1);
        assertThat(refusal(fallen, CloudMinds.by("kira").at("bo"))).isEqualTo("target.dead");
    }

    @Test
    void prowessEndsByTheClockOrWithTheCombat() {
        Scene<HyperliteSheet> boosted = scene.replay(Host.startCombat())
                .scene()
                .replay(Prowess.by("kira"))
                .scene();
        assertThat(GuardianFields.EFFECTIVE_STR.get(kira(boosted.replay(Host.endRound()))))
                .isEqualTo(15);
        assertThat(GuardianFields.EFFECTIVE_STR.get(kira(boosted.replay(Host.waitFor(12)))))
                .isEqualTo(7);
        assertThat(GuardianFields.EFFECTIVE_STR.get(kira(boosted.replay(Host.endCombat()))))
                .isEqualTo(7);
    }

    @Test
    void aGuardianFencesUnlessTheSheetSaysOtherwise() {
        Rulebook<HyperliteSheet> rules = Guardians.standard();
        assertThat(guardian.traits().fencing()).isEqualTo(1);
        assertThat(rules.sheetKind()
                        .read(Map.of("guardian", true), rules)
                        .traits()
                        .fencing())
                .isEqualTo(1);
        assertThat(rules.hostRules().ableTo(rules.blank(), hurl).traits().fencing())
                .isEqualTo(1);
        HyperliteSheet clumsy = rules.sheetKind().read(Map.of("guardian", true, "fencing", 0), rules);
        assertThat(rules.sheetKind()
                        .read(rules.sheetKind().write(clumsy, rules), rules)
                        .traits()
                        .fencing())
                .isZero();
    }
}
