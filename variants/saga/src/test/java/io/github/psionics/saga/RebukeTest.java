package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.READY;
import static io.github.psionics.saga.SagaFields.SEVERED;
import static io.github.psionics.saga.SagaFields.SIZE;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static io.github.psionics.saga.SagaFields.STUNNED;
import static io.github.psionics.saga.SagaFields.SUITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.vavr.control.Option;
import java.util.List;
import org.junit.jupiter.api.Test;

class RebukeTest extends Encounter {
    private final Action<SagaSheet> stun = Stun.by("kira").at("rival");
    private final Action<SagaSheet> zap = Lightning.by("kira").at("rival");
    private final Action<SagaSheet> contested = zap.facing(Rebuke.POWER);

    private static List<Integer> hitPoints(Result<SagaSheet> result) {
        return List.of(result.sheet("kira").hp(), result.sheet("rival").hp());
    }

    @Test
    void againstTenNineSuffersTenAndTwelveCancelAndThirteenReflects() {
        set("rival", PSICRAFT, Option.some(2));
        set("kira", SPENT, List.of("rebuke"));
        assertThat(hitPoints(peek(contested, 10, 7, 2, 6))).containsExactly(20, 14);
        assertThat(hitPoints(peek(contested, 10, 8))).containsExactly(20, 20);
        assertThat(hitPoints(peek(contested, 10, 10))).containsExactly(20, 20);
        assertThat(hitPoints(peek(contested, 10, 11, 2, 6))).containsExactly(14, 20);
    }

    @Test
    void aCancelledPowerIsAFailureAndBothUsesAreSpent() {
        assertThat(outcome(contested, 7, 7)).isEqualTo(FAILURE);
        assertThat(List.of(kira(SPENT), of("rival", SPENT))).containsExactly(List.of("lightning"), List.of("rebuke"));
    }

    @Test
    void reactingAndReflectingAreBothChoices() {
        assertThat(hitPoints(peek(zap, 7, 7, 6))).containsExactly(20, 14);
        assertThat(hitPoints(choosing(List.of("yes", "no"), zap, 5, 11))).containsExactly(20, 20);
    }

    @Test
    void theCreatorAnswersTheRebukersCheck() {
        assertThat(hitPoints(peek(contested, 4, 7, 6, 2, 6))).containsExactly(14, 20);
        assertThat(hitPoints(peek(contested, 4, 7, 7))).containsExactly(20, 20);
        assertThat(hitPoints(peek(contested, 4, 7, 9))).containsExactly(20, 20);
    }

    @Test
    void aSecondReflectionStrikesBothAndEndsTheChain() {
        set("rival", SUITE, List.of("rebuke", "rebuke"));
        assertThat(hitPoints(play(contested, 4, 7, 10, 2, 6, 2, 8))).containsExactly(12, 14);
        assertThat(of("rival", READY)).isEqualTo(1);
    }

    @Test
    void aReflectedPowerKeepsItsOwnCheck() {
        set("kira", SPENT, List.of("rebuke"));
        assertThat(hitPoints(play(contested, 4, 11, 5, 10))).containsExactly(15, 20);
    }

    @Test
    void againstAnAreaItProtectsOnlyItsUser() {
        play(Slam.by("kira").at("rival", "guard").facing(Rebuke.POWER), 7, 7, 7, 8);
        assertThat(List.of(of("rival", HP), guard(HP))).containsExactly(20, 12);
    }

    @Test
    void isNotOpenToTheStunnedNorTakenUnprompted() {
        assertThatThrownBy(() -> peek(Rebuke.POWER.by("kira"))).hasMessageContaining("is a reaction");
        play(stun, 7, 7);
        assertThat(hitPoints(play(contested, 7, 7, 6))).containsExactly(20, 14);
    }

    @Test
    void aHelpfulPowerCanBeRebukedAndThenAddsNoStrain() {
        play(PsychicSuccor.by("kira").at("rival").facing(Rebuke.POWER), 7, 8);
        assertThat(of("rival", STRAIN)).isZero();
    }

    @Test
    void turningItAsideAndASecondReflectionAreExplained() {
        assertThat(said(peek(contested, 7, 7))).contains("rebuke.aside");
        assertThat(said(peek(contested, 4, 7, 10, 2, 6, 2, 8))).contains("rebuke.both");
    }

    @Test
    void isNotOfferedAgainstAPowerThatHasAlreadyFailed() {
        set("rival", SIZE, Size.LARGE);
        play(Disarm.by("kira", 9).at("rival").facing(Rebuke.POWER), 8);
        play(MoveObject.by("kira").at("rival").facing(Rebuke.POWER), 9);
        play(Sever.by("kira").at("rival").facing(Rebuke.POWER), 11, 2);
        play(Crush.by("kira").at("rival").with(SagaPower.MAX_TIER, 6).facing(Rebuke.POWER), 9);
        assertThat(of("rival", SPENT)).isEmpty();
    }

    @Test
    void aSpentOneIsBurnedOnlyOnAnExpressYesAndTheDieFollowsIt() {
        set("rival", SPENT, List.of("rebuke"));
        assertThat(hitPoints(peek(contested, 7, 7, 6))).containsExactly(20, 14);
        String asked = scene.begin(zap, ScriptedDice.faces(3, 4))
                .fold(done -> "", waiting -> waiting.request().prompt().toString());
        assertThat(asked).contains("burn out", "rebuke lightning");
        assertThat(hitPoints(choosing(List.of("yes"), zap, 7, 7, 1))).containsExactly(20, 20);
        assertThat(of("rival", CON)).isEqualTo(9);
    }

    @Test
    void aRebukerThatBurnsToDeathIsNotThenStunned() {
        set("rival", SPENT, List.of("rebuke"));
        set("rival", CON, 3);
        assertThat(said(choosing(List.of("yes"), stun, 7, 6, 1))).contains("burn.dies", "rebuke.unfit");
        assertThat(of("rival", STUNNED)).isFalse();
    }

    @Test
    void aLesserTierStaysLesserWhenItFallsOnBoth() {
        choosing(List.of("yes", "yes", "yes", "yes", "7"), skilledCrush(), 6, 9, 12, 1, 20, 1, 20);
        assertThat(List.of(kira(HP), of("rival", HP))).containsExactly(19, 19);
    }

    private Action<SagaSheet> skilledCrush() {
        set("kira", PSICRAFT, Option.some(4));
        set("rival", PSICRAFT, Option.some(4));
        return Crush.by("kira").at("rival");
    }

    @Test
    void aReflectedSlamStrikesOnceACreatorWhoIsInItsCone() {
        set("kira", SPENT, List.of("rebuke"));
        assertThat(hitPoints(play(Slam.by("kira").at("kira", "rival").facing(Rebuke.POWER), 7, 10, 2, 8)))
                .containsExactly(12, 20);
    }

    @Test
    void aReflectedSeverIsResistedAgainstItsCreatorsOwnCheck() {
        set("kira", PSICRAFT, Option.some(6));
        set("kira", SPENT, List.of("rebuke"));
        set("rival", PSICRAFT, Option.some(6));
        Action<SagaSheet> sever = Sever.by("kira").at("rival").facing(Rebuke.POWER);
        assertThat(SEVERED.get(peek(sever, 7, 10, 8).sheet("kira"))).isFalse();
        assertThat(text(play(sever, 7, 10, 7, 1))).doesNotContain("rival has 13");
        assertThat(kira(SEVERED)).isTrue();
    }
}
