package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.AFFLICTED;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.DEAD_ROUNDS;
import static io.github.psionics.saga.SagaFields.DEATH_CAUSE;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.power.PurgeToxin;
import java.util.List;
import org.junit.jupiter.api.Test;

class PurgeToxinTest extends Encounter {
    private final Action<SagaSheet> purge = PurgeToxin.by("kira").at("guard");

    @Test
    void aSaveAtTwoAndConstitutionCures() {
        set("guard", AFFLICTED, true);
        set("guard", CON, 14);
        assertThat(peek(purge, 6).outcome()).isEqualTo(FAILURE);
        assertThat(outcome(purge, 7, 11)).isEqualTo(PARTIAL);
        assertThat(guard(AFFLICTED)).isTrue();
        assertThat(outcome(purge.by("rival"), 7, 12)).isEqualTo(SUCCESS);
        assertThat(guard(AFFLICTED)).isFalse();
        assertThat(guard(STRAIN)).isEqualTo(2);
    }

    @Test
    void revivesThoseDeadOfPoisonOrDiseaseWithinThreeRounds() {
        set("guard", STATUS, Status.DEAD);
        set("guard", DEAD_ROUNDS, 3);
        assertThat(refusal(purge)).isEqualTo("purge.gone");
        for (DeathCause cause : List.of(DeathCause.POISON, DeathCause.DISEASE)) {
            set("guard", DEATH_CAUSE, cause);
            assertThat(peek(purge, 7, 12).sheet("guard").status()).isEqualTo(Status.DEAD);
            assertThat(peek(purge, 7, 13).sheet("guard"))
                    .extracting(SagaSheet::status, SagaSheet::hp)
                    .containsExactly(Status.OK, 1);
        }
        play(Host.endRound());
        assertThat(refusal(purge)).isEqualTo("purge.gone");
    }

    @Test
    void needsAnAfflictionThatIsNotInborn() {
        assertThat(refusal(purge)).isEqualTo("purge.healthy");
        set("guard", AFFLICTED, true);
        assertThat(refusal(purge.with(PurgeToxin.CONGENITAL))).isEqualTo("purge.inborn");
    }

    @Test
    void theCureAndTheRevivalAreExplained() {
        set("guard", STATUS, Status.DEAD);
        set("guard", DEATH_CAUSE, DeathCause.POISON);
        assertThat(said(play(purge, 7, 13))).contains("reading.purge", "purge.revived");
    }
}
