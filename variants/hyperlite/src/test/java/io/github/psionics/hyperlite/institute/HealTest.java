package io.github.psionics.hyperlite.institute;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.Blow;
import io.github.psionics.hyperlite.Endurance;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.play.Cost;
import io.vavr.control.Option;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HealTest {
    private final HyperliteSheet healer = fresh(Traits.builder().psi(9)).knowing(Heal.POWER);
    private final HyperliteSheet patient = HyperliteSheet.BLANK.with(Ability.STR, 0);
    private final Scene<HyperliteSheet> scene =
            Institute.standard().scene().with("kira", healer).with("bo", patient);
    private final Action<HyperliteSheet> heal = giving(Map.of(Ability.STR, 2, Ability.END, 1));

    private static Action<HyperliteSheet> giving(Map<Ability, Integer> points) {
        return Heal.by("kira", points).at("bo");
    }

    @Test
    void thePointsGoEitherWayButArriveOnlyOnASuccess() {
        HyperliteSheet drained = healer.with(Ability.STR, 5).with(Ability.END, 9);
        Result<HyperliteSheet> healed = scene.replay(heal, 3, 3);
        assertThat(kira(healed)).isEqualTo(drained);
        assertThat(healed.sheet("bo").withEffects(Effects.NONE))
                .isEqualTo(patient.with(Ability.STR, 2).with(Ability.END, 8));
        assertThat(healed.get(Quantity.HEALED)).isEqualTo(3);
        assertThat(scene.replay(heal, 3, 4).scene()).isEqualTo(scene.with("kira", drained));
    }

    @Test
    void everyBoostFadesWithTheSceneAndNothingComesBack() {
        Scene<HyperliteSheet> twice =
                scene.replay(heal, 1, 1).scene().replay(heal, 1, 1).scene();
        assertThat(twice.replay(Host.endCombat()).sheet("bo").str()).isEqualTo(4);
        assertThat(twice.replay(Host.endScene()).scene()).isEqualTo(twice.with("bo", patient));
    }

    @Test
    void fadingAfterFreshWoundsStopsAtZero() {
        Scene<HyperliteSheet> wounded = scene.replay(heal, 1, 1)
                .scene()
                .replay(Host.<HyperliteSheet>harm("bo", 1).with(Blow.KIND, Ability.STR))
                .scene();
        assertThat(wounded.replay(Host.endScene()).sheet("bo").str()).isZero();
    }

    @Test
    void thePsionMayGiveAllButNoMore() {
        assertThat(kira(scene.replay(giving(Map.of(Ability.AGI, 7)), 1, 1)).agi())
                .isZero();
        assertThat(refusal(scene, giving(Map.of(Ability.AGI, 8)))).isEqualTo("institute.heal.lacking");
        assertThat(refusal(scene, giving(Map.of(Ability.END, 11)))).isEqualTo("end.short");
        assertThat(refusal(scene, giving(Map.of()))).isEqualTo("institute.heal.nothing");
    }

    @Test
    void itTakesTouchAndAnotherLivingCreature() {
        assertThat(refusal(scene, heal.with(Heal.TOUCHING, false))).isEqualTo("institute.heal.apart");
        assertThat(refusal(scene, heal.with(Range.PARAM, Range.FAR))).isEqualTo("institute.heal.apart");
        assertThat(refusal(scene.with("kira", healer.withAstral(true)), heal)).isEqualTo("institute.heal.bodiless");
        assertThat(refusal(scene, heal.at("kira"))).isEqualTo("institute.heal.other");
        assertThat(refusal(scene.with("bo", fresh(Traits.builder().status(Status.DEAD))), heal))
                .isEqualTo("institute.heal.other");
    }

    @Test
    void onlyThePointsGivenAreListedLentAndSeenToFade() {
        Result<HyperliteSheet> healed = scene.replay(giving(Map.of(Ability.STR, 2, Ability.AGI, 0)), 1, 1);
        assertThat(healed.costs()).containsExactlyInAnyOrder(new Cost("kira", 2, "STR"), new Cost("kira", 2, "END"));
        assertThat(healed.sheet("bo").effects().toList()).hasSize(1);
        assertThat(healed.scene().replay(Host.endScene()).explain().toString())
                .contains("The 2 STR that Heal lent fades, which leaves bo with 0");
    }

    @Test
    void liftingTheLastAbilityOffZeroRevives() {
        Scene<HyperliteSheet> fallen = scene.with("bo", HyperliteFields.STATUS.set(patient, Status.UNCONSCIOUS));
        assertThat(fallen.replay(heal, 1, 1).sheet("bo").isDown()).isFalse();
        assertThat(fallen.replay(heal, 6, 6).sheet("bo").isDown()).isTrue();
        assertThat(fallen.replay(giving(Map.of(Ability.AGI, 1)), 1, 1)
                        .sheet("bo")
                        .isDown())
                .isTrue();
    }

    @Test
    void aPatientWithNothingLeftFallsAgainWhenTheBoostFades() {
        Scene<HyperliteSheet> saved = scene.with(
                        "bo", patient.with(Ability.AGI, 0).with(Ability.END, 0))
                .replay(heal, 1, 1)
                .scene();
        assertThat(saved.sheet("bo").isDown()).isFalse();
        assertThat(saved.replay(Host.exit("kira"))
                        .scene()
                        .replay(Host.endScene())
                        .sheet("bo")
                        .isDown())
                .isTrue();
    }

    @Test
    void borrowedEndDoesNotUseUpTheRoomForRecovery() {
        HyperliteSheet weary = HyperliteSheet.of(
                        Traits.builder().maxEnd(Option.some(7)).build())
                .withEnd(1);
        Result<HyperliteSheet> rested = scene.with("bo", weary)
                .replay(giving(Map.of(Ability.END, 3)), 1, 1)
                .scene()
                .replay(Endurance.recover("bo", 20));
        assertThat(rested.sheet("bo").end()).isEqualTo(10);
        assertThat(rested.scene().replay(Host.endScene()).sheet("bo").end()).isEqualTo(7);
    }

    @Test
    void someoneRevivedFallsAgainUnlessMendedBeforeTheBoostFades() {
        HyperliteSheet fallen = HyperliteFields.STATUS.set(patient, Status.UNCONSCIOUS);
        Scene<HyperliteSheet> awake = scene.with("bo", fallen)
                .replay(heal, 1, 1)
                .scene()
                .replay(heal, 1, 1)
                .scene();
        assertThat(awake.sheet("bo").isDown()).isFalse();
        assertThat(awake.replay(Host.endScene()).sheet("bo")).isEqualTo(fallen);
        Scene<HyperliteSheet> mended = awake.replay(
                        Host.<HyperliteSheet>mend("bo", 1).with(Blow.KIND, Ability.STR))
                .scene();
        assertThat(mended.replay(Host.endScene()).sheet("bo")).isEqualTo(patient.withStr(1));
    }
}
