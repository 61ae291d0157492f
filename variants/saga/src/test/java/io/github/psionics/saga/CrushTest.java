package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.HELD;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.READY;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.SUITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.action.Release;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.Surge;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrushTest extends Encounter {
    private final Action<SagaSheet> crush = Crush.by("kira").at("rival");
    private final Action<SagaSheet> keepUp = Maintain.by("kira", Crush.POWER);

    @Test
    void theTiersDealOneTwoOrThreeDiceAndDoNotAddUp() {
        assertThat(reaching(6, crush).outcome()).isEqualTo(FAILURE);
        assertThat(Stream.of(7, 10, 13)
                        .map(total -> reaching(total, crush, 6, 15).faces().size() - 3))
                .containsExactly(1, 2, 3);
    }

    @Test
    void aSaveDoesNotLessenTheDamage() {
        assertThat(play(crush, 7, 6, 15).get(Quantity.DAMAGE)).isEqualTo(6);
        assertThat(of("rival", HELD)).isFalse();
    }

    @Test
    void aFailedSaveLeavesOnlyFreeActionsForOneTurn() {
        play(crush, 7, 6, 14);
        play(Host.endTurn("kira"));
        assertThat(refusal(Metamorph.by("rival"))).isEqualTo("actor.held");
        assertThat(refusal(Attack.by("rival"))).isEqualTo("actor.held");
        assertThat(outcome(Surge.by("rival"), 7)).isEqualTo(SUCCESS);
        play(Host.endTurn("rival"));
        assertThat(outcome(Metamorph.by("rival"), 10)).isEqualTo(SUCCESS);
    }

    @Test
    void maintainingTakesANewCheckAndSaveAndExposesButSpendsNoUse() {
        set("kira", SUITE, List.of("crush", "crush"));
        play(crush, 7, 1, 20);
        play(Host.endRound());
        assertThat(said(play(keepUp, 10, 12, 1))).contains("exposed");
        assertThat(List.of(of("rival", HP), kira(READY))).containsExactly(7, 1);
        assertThat(of("rival", HELD)).isTrue();
    }

    @Test
    void aFailedCheckEndsIt() {
        play(crush, 7, 1, 20);
        assertThat(outcome(keepUp, 6)).isEqualTo(FAILURE);
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void aNaturalTwelveCountsWhileMaintaining() {
        play(crush, 7, 1, 20);
        play(keepUp, 12, 2, 20);
        play(Host.endTurn("kira"));
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void releaseAPauseAndTheScenesEndAllEndIt() {
        play(crush, 7, 1, 20);
        for (Action<SagaSheet> step :
                List.of(Release.by("kira"), Host.<SagaSheet>waitFor(7), Host.<SagaSheet>endScene())) {
            assertThat(peek(step).scene().replay(keepUp).refusal().map(Refusal::code))
                    .containsExactly("saga.maintain.nothing");
        }
    }

    @Test
    void onlyWhatIsHeldCanBeMaintained() {
        play(crush, 7, 1, 20);
        assertThat(refusal(Maintain.by("kira", MoveObject.POWER))).isEqualTo("maintain.not-that");
        play(Host.exit("rival"));
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void deathAndUnconsciousnessEndIt() {
        for (Status status : List.of(Status.DEAD, Status.UNCONSCIOUS)) {
            play(Host.rest(60));
            play(crush, 7, 1, 20);
            set("kira", STATUS, status);
            set("kira", STATUS, Status.OK);
            assertThat(refusal(keepUp)).as(status.name()).isEqualTo("maintain.nothing");
        }
    }

    @Test
    void itNeedsRangeAndSightEachRoundAndEndsWithTheCombat() {
        play(Host.startCombat());
        play(crush, 7, 1, 20);

        assertThat(refusal(keepUp.with(Aim.DISTANCE, 31))).isEqualTo("aim.range");
        assertThat(refusal(keepUp.with(Aim.LINE_OF_SIGHT, false))).isEqualTo("aim.sight");
        play(Host.endCombat());
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void aSecondCrushDuringTheHeldTurnLimitsBothThatTurnAndTheNext() {
        play(Crush.by("kira").at("guard"), 7, 1, 1);
        play(Host.startTurn("guard"));
        play(Crush.by("rival").at("guard"), 7, 1, 1);
        assertThat(refusal(strike("guard", "kira"))).isEqualTo("actor.held");
        play(Host.startTurn("guard"));
        assertThat(refusal(strike("guard", "kira"))).isEqualTo("actor.held");
        play(Host.endTurn("guard"));
        assertThat(guard(SagaFields.HELD)).isFalse();
    }
}
