package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.DEAD_ROUNDS;
import static io.github.psionics.saga.SagaFields.DEATH_CAUSE;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static io.github.psionics.saga.SagaFields.WIS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.odds.Measure;
import io.github.psionics.saga.power.Biostasis;
import io.vavr.control.Option;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class BiostasisTest extends Encounter {
    private final Action<SagaSheet> revive = Biostasis.by("kira").at("guard");

    BiostasisTest() {
        set("guard", STATUS, Status.DEAD);
    }

    @Test
    void theChanceFallsByAQuarterEachRoundAfterTheThird() {
        play(Host.waitFor(18));
        for (int quarters = 4; quarters > 0; quarters--) {
            assertThat(scene.odds(revive).of(Measure.OUTCOME).chanceOf(SUCCESS)).isEqualTo(BigFraction.of(quarters, 4));
            play(Host.endRound());
        }
        assertThat(refusal(revive)).isEqualTo("biostasis.too-late");
    }

    @Test
    void leavesTheTargetUnconsciousAtZeroWithTwoStrainWhateverTheCheck() {
        play(revive, 2, 100);
        assertThat(guard(STATUS)).isEqualTo(Status.UNCONSCIOUS);
        assertThat(List.of(guard(HP), guard(STRAIN))).containsExactly(0, 2);
    }

    @Test
    void aFailureAddsNoStrain() {
        set("guard", DEAD_ROUNDS, 4);
        assertThat(outcome(revive, 7, 76)).isEqualTo(FAILURE);
        assertThat(guard(STRAIN)).isZero();
    }

    @Test
    void theCheckIsAGateUnderItsRuling() {
        rule("biostasis-check", "dc-7");
        assertThat(List.of(peek(revive, 6).outcome(), outcome(revive, 7, 50))).containsExactly(FAILURE, SUCCESS);
    }

    @Test
    void theUntreatedDieAfterADay() {
        play(revive, 7, 1);
        play(Host.waitFor(DAY - 1));
        assertThat(guard(STATUS)).isEqualTo(Status.UNCONSCIOUS);
        play(Host.waitFor(13));
        assertThat(guard(STATUS)).isEqualTo(Status.DEAD);
        assertThat(guard(DEAD_ROUNDS)).isEqualTo(2);
    }

    @Test
    void theTreatedLive() {
        play(revive, 7, 1);
        play(Host.mend("guard", 1));
        play(Host.waitFor(DAY));
        assertThat(guard(STATUS)).isEqualTo(Status.OK);
    }

    @Test
    void undoesOnlyADeathOfWounds() {
        for (DeathCause cause : List.of(DeathCause.MANGLED, DeathCause.POISON, DeathCause.DISEASE, DeathCause.AGE)) {
            set("guard", DEATH_CAUSE, cause);
            assertThat(refusal(revive)).isEqualTo("biostasis.cause");
        }
    }

    @Test
    void alwaysSavesTheDyingAndIsNotForTheWell() {
        assertThat(refusal(revive.at("rival"))).isEqualTo("biostasis.not-dying");
        play(Host.harm("rival", 25));
        assertThat(scene.odds(revive.at("rival")).of(HP.of("rival")).values()).containsExactly(0L);
    }

    @Test
    void aSecondDeathStartsAfresh() {
        set("guard", DEATH_CAUSE, DeathCause.POISON);
        play(Host.waitFor(HOUR));
        set("guard", STATUS, Status.OK);
        set("guard", STATUS, Status.DEAD);
        assertThat(outcome(revive, 7, 100)).isEqualTo(SUCCESS);
    }

    @Test
    void onlyAPsionWithWisdomUnderThreeWakesFeral() {
        set("guard", WIS, 2);
        play(revive, 7, 1);
        assertThat(peek(Host.mend("guard", 1)).sheet("guard").status()).isEqualTo(Status.OK);
        set("guard", PSICRAFT, Option.some(0));
        assertThat(peek(Host.mend("guard", 1)).sheet("guard").status()).isEqualTo(Status.FERAL);
        set("guard", WIS, 3);
        assertThat(peek(Host.mend("guard", 1)).sheet("guard").status()).isEqualTo(Status.OK);
    }

    @Test
    void stasisEndsWhenTheHostWakesOrKillsThePatient() {
        play(revive, 7, 1);
        assertThat(Stream.of(Status.OK, Status.DEAD, Status.UNCONSCIOUS)
                        .map(status -> peek(Host.set("guard", STATUS.to(status)))
                                .sheet("guard")
                                .effects()
                                .has(SagaEffects.IN_STASIS)))
                .containsExactly(false, false, true);
    }

    @Test
    void theDeadCannotBeMended() {
        assertThat(refusal(Host.mend("guard", 1))).isEqualTo("target.not-alive");
    }

    @Test
    void dyingStartsAtZeroHitPoints() {
        set("rival", HP, 1);
        assertThat(refusal(revive.at("rival"))).isEqualTo("biostasis.not-dying");
        set("rival", HP, 0);
        assertThat(outcome(revive.at("rival"), 7, 100)).isEqualTo(SUCCESS);
    }

    @Test
    void theRevivalAndAnUntreatedDeathAreExplained() {
        assertThat(said(play(revive, 7, 1))).contains("biostasis.revived");
        assertThat(said(play(Host.waitFor(DAY)))).contains("biostasis.untreated");
    }
}
