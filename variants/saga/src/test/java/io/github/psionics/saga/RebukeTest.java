package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.READY;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static io.github.psionics.saga.SagaFields.SUITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.Rebuke;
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
        assertThat(refusal(Rebuke.POWER.by("kira"))).isEqualTo("rebuke.unprompted");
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
}
