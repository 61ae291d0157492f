package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.STANDING;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.InvincibleStand;
import java.util.List;
import org.junit.jupiter.api.Test;

class InvincibleStandTest extends Encounter {
    private final Action<SagaSheet> stand = InvincibleStand.by("kira").at("guard");
    private final Action<SagaSheet> endTurn = Host.endTurn("kira");

    InvincibleStandTest() {
        set("guard", HP, -5);
        set("guard", STATUS, Status.UNCONSCIOUS);
    }

    @Test
    void needsAnotherBelowZeroWithinSixtyFeetSeenOrNot() {
        assertThat(refusal(stand.with(Aim.DISTANCE, 61))).isEqualTo("aim.range");
        assertThat(peek(stand, 9).outcome()).isEqualTo(FAILURE);
        assertThat(peek(stand.with(Aim.DISTANCE, 60).with(Aim.LINE_OF_SIGHT, false), 10)
                        .outcome())
                .isEqualTo(SUCCESS);
        set("guard", HP, 0);
        assertThat(refusal(stand)).isEqualTo("stand.not-down");
        set("kira", HP, -1);
        assertThat(refusal(stand.at("kira"))).isEqualTo("actor.down");
    }

    @Test
    void theTargetActsUntilThePsionsNextTurnEndsAndThenSaves() {
        play(stand, 10);
        play(endTurn);
        assertThat(outcome(Attack.by("guard"))).isEqualTo(SUCCESS);
        play(Host.endTurn("guard"));
        play(Host.startTurn("kira"));
        assertThat(peek(endTurn, 14).sheet("guard").status()).isEqualTo(Status.DEAD);
        play(endTurn, 15);
        assertThat(List.of(guard(HP), guard(STRAIN))).containsExactly(1, 1);
        assertThat(guard(STANDING)).isFalse();
    }

    @Test
    void endingAtZeroNeedsNoSave() {
        play(stand, 10);
        play(Host.mend("guard", 5));
        play(endTurn);
        play(endTurn);
        assertThat(guard(HP)).isZero();
        assertThat(guard(STATUS)).isEqualTo(Status.OK);
    }

    @Test
    void minusThirtyKillsRegardless() {
        play(stand, 10);
        play(Host.harm("guard", 24));
        assertThat(guard(STATUS)).isEqualTo(Status.OK);
        play(Host.harm("guard", 1));
        assertThat(guard(STATUS)).isEqualTo(Status.DEAD);
    }

    @Test
    void usingItAgainPutsOffTheSaveForAnotherStrain() {
        play(stand, 10);
        play(endTurn);
        play(stand.with(SagaPower.BURN), 10, 9);
        play(endTurn);
        assertThat(guard(STANDING)).isTrue();
        assertThat(guard(STRAIN)).isEqualTo(2);
    }

    @Test
    void beingSetToMinusThirtyKillsTooAndDeathEndsIt() {
        play(stand, 10);
        assertThat(said(play(Host.set("guard", HP.to(-30))))).contains("stand.falls");
        assertThat(guard(STATUS)).isEqualTo(Status.DEAD);
        assertThat(guard(STANDING)).isFalse();
    }

    @Test
    void aFeralThatDiesUnderItComesBackFeral() {
        set("guard", STATUS, Status.FERAL);
        play(stand, 10);
        play(Host.harm("guard", 25));
        play(Biostasis.by("kira").at("guard"), 7, 1);
        play(Host.mend("guard", 1));
        assertThat(guard(STATUS)).isEqualTo(Status.FERAL);
    }

    @Test
    void itCannotHoldUpSomeoneAlreadyAtMinusThirty() {
        set("guard", HP, -30);
        play(stand, 10);
        assertThat(guard(STATUS)).isEqualTo(Status.DEAD);
    }

    @Test
    void bothEndsAreExplained() {
        play(stand, 10);
        play(endTurn);
        assertThat(said(peek(endTurn, 15))).contains("stand.survives");
        assertThat(said(peek(endTurn, 14))).contains("stand.dies");
    }
}
