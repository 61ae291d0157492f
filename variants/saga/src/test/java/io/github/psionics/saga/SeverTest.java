package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STUNNED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import io.vavr.control.Option;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeverTest extends Encounter {
    private final Action<SagaSheet> sever = Sever.by("rival").at("kira");
    private final Action<SagaSheet> surge = Surge.by("kira");

    SeverTest() {
        set("rival", PSICRAFT, Option.some(6));
    }

    private void severAt(int total) {
        play(sever, total - 6, 2, 2);
    }

    @Test
    void mustMatchTheTargetsCheckAndReachATier() {
        assertThat(peek(sever, 6, 5).outcome()).isEqualTo(FAILURE);
        set("kira", PSICRAFT, Option.some(7));
        assertThat(peek(sever, 11, 11).outcome()).isEqualTo(FAILURE);
        assertThat(play(sever, 7, 6, 1).get(Use.TIER)).isEqualTo(13);
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void needsAPsion() {
        assertThat(refusal(sever.at("guard"))).isEqualTo("sever.no-psion");
    }

    @Test
    void takesThreeOffPsicraftForItsHours() {
        severAt(13);
        play(Host.waitFor(2 * HOUR - 1));
        assertThat(List.of(peek(surge, 9).outcome(), peek(surge, 10).outcome())).containsExactly(FAILURE, SUCCESS);
        assertThat(STUNNED.get(peek(surge, 10).sheet("kira"))).isFalse();
        play(Host.waitFor(1));
        assertThat(outcome(surge, 7)).isEqualTo(SUCCESS);
    }

    @Test
    void aSecondDoesNotDeepenThePenalty() {
        severAt(13);
        play(Host.rest(60));
        severAt(13);
        assertThat(outcome(surge, 10)).isEqualTo(SUCCESS);
    }

    @Test
    void fifteenStunsForARoundAfterEachPowerWhileItLasts() {
        severAt(15);
        assertThat(outcome(surge, 10)).isEqualTo(SUCCESS);
        assertThat(kira(STUNNED)).isTrue();
        play(Host.endTurn("kira"));
        assertThat(kira(STUNNED)).as("the turn in progress is not the one lost").isTrue();
        play(Host.endTurn("kira"));
        assertThat(kira(STUNNED)).isFalse();
        play(Host.rest(2 * HOUR));
        play(surge, 10);
        assertThat(kira(STUNNED)).isFalse();
    }

    @Test
    void seventeenForcesBurnOutOnEachUnspentPowerAndDoesNotStun() {
        severAt(17);
        play(surge, 10, 1);
        play(BattleStrike.by("kira"), 10, 1);
        assertThat(kira(CON)).isEqualTo(8);
        assertThat(kira(STUNNED)).isFalse();
    }

    @Test
    void seventeenStunsTooUnderItsRuling() {
        rule("sever-17", "as-15");
        severAt(17);
        play(surge, 10, 9);
        assertThat(kira(STUNNED)).isTrue();
    }

    @Test
    void thePsionCanTakeFifteenInstead() {
        play(sever.with(SagaPower.MAX_TIER, 15), 11, 2, 2);
        play(surge, 10);
        assertThat(kira(STUNNED)).isTrue();
    }

    @Test
    void burningUnderSeventeenRollsOnceForEachUse() {
        severAt(17);
        set("kira", SPENT, List.of("surge"));
        play(surge.with(SagaPower.BURN), 10, 1);
        play(surge.with(SagaPower.BURN), 10, 1);
        assertThat(kira(CON)).isEqualTo(8);
    }

    @Test
    void aFeralIsNotChargedEvenUnderSeventeen() {
        severAt(17);
        set("kira", STATUS, Status.FERAL);
        assertThat(play(surge, 10).faces()).hasSize(2);
    }

    @Test
    void aReactionSetsOffTheRidersToo() {
        severAt(15);
        play(Stun.by("rival").at("kira").facing(Rebuke.POWER), 2, 11);
        assertThat(kira(SPENT)).containsExactly("rebuke");
        assertThat(kira(STUNNED)).isTrue();
    }
}
