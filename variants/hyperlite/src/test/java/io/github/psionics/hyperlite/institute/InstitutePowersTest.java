package io.github.psionics.hyperlite.institute;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Load;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Cost;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class InstitutePowersTest {
    private final HyperliteSheet psion = fresh(Traits.builder().psi(11))
            .knowing(Institute.standard().powers().toArray(Named[]::new));
    private final Scene<HyperliteSheet> scene = Institute.standard().scene().with("kira", psion);
    private final Action<HyperliteSheet> lift =
            Telekinesis.by("kira", Range.FAR).with(Load.SIZE, 2).with(Load.COUNT, 2);
    private final Action<HyperliteSheet> hurl = lift.with(Telekinesis.HURL, 2);

    @Test
    void rangeSetsTheDiceAndNotTheCost() {
        assertThat(scene.replay(Sense.by("kira", Range.NEAR), 5, 6).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(scene.replay(Sense.by("kira", Range.FAR), 4, 4, 4).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(kira(scene.replay(Sense.by("kira", Range.TOO_FAR), 6, 6, 6, 6))
                        .end())
                .isEqualTo(11);
    }

    @Test
    void anotherPsionIsSpottedButReadOnlyByAnOpposedRoll() {
        Action<HyperliteSheet> read = Sense.by("kira", Range.NEAR).with(Use.OPPOSITION, 11);
        assertThat(scene.replay(read, 1, 1, 3, 3, 3, 3).outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(scene.replay(read, 1, 1, 3, 4, 3, 3).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void everySenseOfEspCostsAPointTheFirstToo() {
        assertThat(success(scene, Esp.by("kira", Range.NEAR, Esp.Perception.SEE, Esp.Perception.SEE)))
                .isEqualTo(BigFraction.of(33, 36));
        assertThat(success(scene, Esp.by("kira", Range.NEAR, Esp.Perception.values())))
                .isEqualTo(BigFraction.of(15, 36));
        assertThat(refusal(scene, Esp.by("kira", Range.NEAR))).isEqualTo("institute.esp.senseless");
    }

    @Test
    void twoObjectsOfSizeTwoAtFarAreThreeDiceAtFourOff() {
        assertThat(scene.replay(lift, 2, 2, 3).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(scene.replay(lift, 2, 3, 3).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(success(scene, Telekinesis.by("kira", Range.FAR).with(Load.SIZES, List.of(1, 3))))
                .isEqualTo(success(scene, lift));
        assertThat(refusal(scene, lift.with(Use.LINE_OF_SIGHT, false))).isEqualTo("institute.telekinesis.unseen");
    }

    @Test
    void hurlingThemCostsEightMoreOnceControlIsWon() {
        Result<HyperliteSheet> thrown = scene.replay(hurl, 1, 1, 1, 5, 6);
        assertThat(thrown.costs()).extracting(Cost::amount).containsExactly(1L, 8L);
        assertThat(thrown.get(Quantity.DAMAGE)).isEqualTo(11);
        assertThat(kira(scene.replay(hurl, 6, 6, 6)).end()).isEqualTo(11);
        assertThat(refusal(scene.with("kira", psion.with(Ability.END, 8)), hurl))
                .isEqualTo("end.short");
    }

    @Test
    void anOpposedHurlThatMissesIsStillPaidFor() {
        Result<HyperliteSheet> missed = scene.replay(hurl.with(Use.OPPOSITION, 11), 1, 1, 1, 3, 3, 3, 3);
        assertThat(missed.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(kira(missed).end()).isEqualTo(3);
    }

    @Test
    void aHopelessLoadFailsWithoutOverflow() {
        Action<HyperliteSheet> huge = lift.with(Load.SIZE, 65_536).with(Load.COUNT, 65_536);
        assertThat(scene.odds(huge).of(Measure.OUTCOME).values()).containsExactly(Outcome.FAILURE);
        assertThat(refusal(scene, huge.with(Telekinesis.HURL, Limits.NUMBER))).isEqualTo("end.short");
        assertThat(success(scene, Telekinesis.by("kira", Range.NEAR).with(Load.SIZE, 10)))
                .isEqualTo(BigFraction.ZERO);
    }

    @Test
    void attackWithThreeExtraIsFourDiceForFiveEnd() {
        Action<HyperliteSheet> jolt = Attack.by("kira", Range.NEAR).with(Attack.EXTRA_END, 3);
        assertThat(scene.replay(jolt, 1, 1, 1, 2, 3, 4).get(Quantity.DAMAGE)).isEqualTo(10);
        assertThat(kira(scene.replay(jolt, 6, 6)).end()).isEqualTo(7);
        assertThat(success(scene, jolt.with(Use.OPPOSITION, 11))).isEqualTo(BigFraction.of(35 * 575, 36 * 1296));
        assertThat(success(scene, jolt.with(Attack.EXTRA_END, 10))).isEqualTo(BigFraction.of(35, 36));
        assertThat(refusal(scene, jolt.with(Attack.EXTRA_END, 11))).isEqualTo("end.short");
    }

    @Test
    void theShortestWindowIsTheHardest() {
        Action<HyperliteSheet> luck =
                HyperCognizance.by("kira", HyperCognizance.Manifest.LUCK, HyperCognizance.Window.WEEK);
        assertThat(success(scene, luck)).isEqualTo(BigFraction.ONE);
        assertThat(success(scene, luck.with(HyperCognizance.WINDOW, HyperCognizance.Window.DAY)))
                .isEqualTo(BigFraction.of(35, 36));
        assertThat(success(scene, luck.with(HyperCognizance.WINDOW, HyperCognizance.Window.HOUR)))
                .isEqualTo(BigFraction.of(5, 8));
        assertThat(kira(scene.replay(luck, 6)).end()).isEqualTo(7);
        assertThat(told(scene.replay(luck, 6))).contains("institute.hyper-cognizance.luck");
        assertThat(told(scene.replay(luck.with(HyperCognizance.MANIFEST, HyperCognizance.Manifest.INSIGHT), 6)))
                .contains("institute.hyper-cognizance.insight");
    }

    @Test
    void eachPassengerTakesTwoAndThePlaceMustBeKnown() {
        Action<HyperliteSheet> jump = Teleportation.by("kira", Range.FAR).with(Teleportation.PASSENGERS, 2);
        assertThat(scene.replay(jump, 2, 2, 3).outcome()).isEqualTo(Outcome.SUCCESS);
        Result<HyperliteSheet> failed = scene.replay(jump, 2, 3, 3);
        assertThat(failed.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(kira(failed).end()).isEqualTo(7);
        assertThat(refusal(scene, jump.with(Teleportation.VISITED, false)))
                .isEqualTo("institute.teleportation.unvisited");
    }

    @Test
    void aHurlExplainsItsLoadAndItsWholeCost() {
        assertThat(scene.replay(hurl, 6, 6, 6).explain().toString()).contains("Sizes come to 4");
        assertThat(scene.with("kira", psion.with(Ability.END, 8))
                        .replay(hurl)
                        .explain()
                        .toString())
                .contains("needs 9 END and has 8");
    }

    @Test
    void whatIsSensedAndWhoArrivesAreExplained() {
        Action<HyperliteSheet> read = Sense.by("kira", Range.NEAR).with(Use.OPPOSITION, 11);
        assertThat(told(scene.replay(read, 1, 1, 3, 3, 3, 3))).contains("institute.sense.blocked");
        assertThat(told(scene.replay(read, 1, 1, 3, 4, 3, 3))).contains("institute.sense.read");
        assertThat(told(scene.replay(Esp.by("kira", Range.NEAR, Esp.Perception.SEE), 1, 1)))
                .contains("institute.esp.perceives");
        assertThat(told(scene.replay(Teleportation.by("kira", Range.NEAR).with(Teleportation.PASSENGERS, 1), 1, 1)))
                .contains("institute.teleportation.arrives");
    }

    @Test
    void anAttackThatIsTooDearNamesItsWholeCost() {
        assertThat(scene.replay(Attack.by("kira", Range.NEAR).with(Attack.EXTRA_END, 11))
                        .explain()
                        .toString())
                .contains("needs 13 END and has 12");
    }

    @Test
    void aNamedPsionResistsSenseWithPsi() {
        Action<HyperliteSheet> read = Sense.by("kira", Range.NEAR);
        HyperliteSheet rival = fresh(Traits.builder().psi(9));
        assertThat(success(scene.with("bo", rival), read.at("bo")))
                .isEqualTo(success(scene, read.with(Use.OPPOSITION, 9)));
        assertThat(success(scene.with("bo", rival.with(Ability.AGI, 0)), read.at("bo")))
                .isEqualTo(success(scene, read.with(Use.OPPOSITION, 7)));
        assertThat(success(scene.with("bo", HyperliteSheet.BLANK), read.at("bo")))
                .isEqualTo(success(scene, read));
        assertThat(success(scene, read.at("kira"))).isEqualTo(success(scene, read));
        assertThat(refusal(scene.with("bo", fresh(Traits.builder().status(Status.DEAD))), read.at("bo")))
                .isEqualTo("target.dead");
    }

    @Test
    void noDieOfAThrowIsFree() {
        Action<HyperliteSheet> dust = Telekinesis.by("kira", Range.NEAR).with(Load.SIZE, 0);
        assertThat(refusal(scene, dust.with(Telekinesis.HURL, 100))).isEqualTo("end.short");
        assertThat(kira(scene.replay(dust.with(Telekinesis.HURL, 2), 1, 1, 1, 1))
                        .end())
                .isEqualTo(9);
    }

    @Test
    void anAstralTravellerTouchesNothing() {
        Scene<HyperliteSheet> astral = scene.with("kira", psion.withAstral(true));
        Action<HyperliteSheet> jump = Teleportation.by("kira", Range.NEAR);
        assertThat(refusal(astral, jump.with(Teleportation.PASSENGERS, 1)))
                .isEqualTo("institute.teleportation.bodiless");
        assertThat(refusal(astral, Esp.by("kira", Range.NEAR, Esp.Perception.TOUCH)))
                .isEqualTo("institute.esp.bodiless");
        assertThat(success(astral, jump)).isEqualTo(success(scene, jump));
    }

    @Test
    void anAttackSaysWhyItsTargetDoesNotRoll() {
        Action<HyperliteSheet> jolt = Attack.by("kira", Range.NEAR).at("bo");
        assertThat(told(scene.with("bo", HyperliteSheet.BLANK).replay(jolt, 1, 1, 1)))
                .contains("institute.unopposed");
        assertThat(told(scene.with("bo", fresh(Traits.builder().status(Status.UNCONSCIOUS)))
                        .replay(jolt.with(Use.OPPOSITION, 20), 1, 1, 1)))
                .contains("opponent.down");
    }
}
