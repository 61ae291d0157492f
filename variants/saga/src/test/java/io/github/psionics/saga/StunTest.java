package io.github.psionics.saga;

import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.STUNNED;
import static io.github.psionics.saga.SagaFields.WIS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StunTest extends Encounter {
    private final Action<SagaSheet> stun = Stun.by("kira").at("rival");

    @Test
    void aTieWithWisdomIsARoundAndEachFullThreeAnother() {
        set("rival", WIS, 14);
        assertThat(Stream.of(-1, 0, 2, 3, 6)
                        .map(margin -> peek(stun, 5 + margin, 4).get(Stun.ROUNDS)))
                .containsExactly(0L, 1L, 1L, 2L, 3L);
    }

    @Test
    void theStunnedCannotActUntilTheirOwnTurnsHaveEnded() {
        play(stun, 10, 7);
        play(Host.endTurn("kira"));
        play(Host.endTurn("rival"));
        assertThat(refusal(Surge.by("rival"))).isEqualTo("actor.stunned");
        assertThat(refusal(Attack.by("rival"))).isEqualTo("actor.stunned");
        play(Host.endTurn("rival"));
        assertThat(outcome(Surge.by("rival"), 7)).isEqualTo(SUCCESS);
    }

    @Test
    void ofTwoTheLongerHolds() {
        play(stun, 10, 7);
        play(stun.with(SagaPower.BURN), 7, 7, 9);
        play(Host.endTurn("rival"));
        assertThat(of("rival", STUNNED)).isTrue();
        play(Host.endTurn("rival"));
        assertThat(of("rival", STUNNED)).isFalse();
    }

    @Test
    void breaksConcentration() {
        play(MoveObject.by("rival").at("guard"), 7);
        play(stun, 7, 7);
        play(Host.endTurn("rival"));
        assertThat(refusal(Maintain.by("rival", MoveObject.POWER))).isEqualTo("maintain.nothing");
    }

    @Test
    void aLongerOneReplacesAShorter() {
        play(stun, 7, 7);
        play(stun.with(SagaPower.BURN), 10, 7, 9);
        play(Host.endTurn("rival"));
        assertThat(of("rival", STUNNED)).isTrue();
    }

    @Test
    void shruggingItOffIsExplained() {
        assertThat(said(play(stun, 6, 7))).contains("stun.holds");
    }
}
