package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.LEVEL;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.power.VitalTransfer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VitalTransferTest extends Encounter {
    private final Action<SagaSheet> give = VitalTransfer.by("kira").at("guard");

    VitalTransferTest() {
        set("guard", LEVEL, 3);
        set("guard", HP, 1);
    }

    @Test
    void theTiersHealTwoThreeOrFourForEachOfTheTargetsLevels() {
        assertThat(Stream.of(6, 7, 10, 13).map(total -> reaching(total, give).get(Quantity.HEALED)))
                .containsExactly(0L, 6L, 9L, 12L);
    }

    @Test
    void thePsionsLevelCountsUnderItsRuling() {
        rule("vital-transfer-level", "psion");
        assertThat(play(give, 10).get(Quantity.HEALED)).isEqualTo(3);
    }

    @Test
    void costsHalfRoundedDownEvenBelowZeroAndNoStrain() {
        set("kira", HP, 2);
        rule("half-rounding", "up");
        play(give, 10);
        assertThat(List.of(guard(HP), kira(HP), guard(STRAIN), kira(STRAIN))).containsExactly(10, -2, 0, 0);
    }

    @Test
    void theCostFollowsWhatWasRestoredUnlessRuledOtherwise() {
        set("guard", HP, 17);
        assertThat(peek(give, 10).sheet("kira").hp()).isEqualTo(19);
        rule("vital-transfer-cost", "nominal");
        play(give, 10);
        assertThat(List.of(kira(HP), guard(HP))).containsExactly(16, 20);
    }

    @Test
    void needsAnotherLivingCreature() {
        assertThat(refusal(give.at("kira"))).isEqualTo("transfer.not-self");
        set("guard", STATUS, Status.DEAD);
        assertThat(refusal(give)).isEqualTo("target.not-alive");
    }
}
