package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.DEAD_ROUNDS;
import static io.github.psionics.saga.SagaFields.FLYING;
import static io.github.psionics.saga.SagaFields.HELD;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.SIZE;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STABLE;
import static io.github.psionics.saga.SagaFields.STANDING;
import static io.github.psionics.saga.SagaFields.STATUS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Host;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.InvincibleStand;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Thrust;
import io.github.psionics.saga.power.VitalTransfer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a creature that is down or dead can do, and what can be done to it. */
class DownTest extends Encounter {
    DownTest() {
        set("rival", HP, 0);
    }

    @Test
    void takesNoActionOfAnySort() {
        assertThat(scene.rulebook().ownActions())
                .allSatisfy(type -> assertThat(
                                scene.prospect(type.by("rival")).refusal().map(Refusal::code))
                        .as(type.id())
                        .containsExactly("saga.actor.down"));
    }

    @Test
    void neitherRebukesNorDodges() {
        assertThat(play(Lightning.by("kira").at("rival").facing(Rebuke.POWER), 2, 9)
                        .get(Quantity.DAMAGE))
                .isEqualTo(9);
        assertThat(of("rival", SPENT)).isEmpty();
    }

    @Test
    void doesNotBraceAgainstSlamWhileOthersDo() {
        play(Slam.by("kira").at("rival", "guard"), 2, 3, 8);
        assertThat(List.of(of("rival", HP), guard(HP))).containsExactly(-8, 16);
    }

    @Test
    void opposesThrustWithItsSizeAlone() {
        set("rival", SIZE, Size.HUGE);
        set("rival", STABLE, true);
        assertThat(Stream.of(3, 4, 6)
                        .map(check -> peek(Thrust.by("kira").at("rival"), check).get(Thrust.FEET)))
                .containsExactly(0L, 5L, 10L);
    }

    @Test
    void neitherResistsNorFliesAgainstMoveObject() {
        set("rival", FLYING, true);
        assertThat(outcome(MoveObject.by("kira").at("rival").with(MoveObject.RESISTS), 7))
                .isEqualTo(SUCCESS);
    }

    @Test
    void stillHasAMindAndABodyUntilItDies() {
        assertThat(peek(Stun.by("kira").at("rival"), 6, 7).outcome()).isEqualTo(FAILURE);
        assertThat(HELD.get(peek(Crush.by("kira").at("rival"), 7, 1, 1).sheet("rival")))
                .isTrue();
        set("rival", STATUS, Status.DEAD);
        assertThat(HELD.get(peek(Crush.by("kira").at("rival"), 7, 1).sheet("rival")))
                .isFalse();
        assertThat(Stream.of(Stun.by("kira"), Sever.by("kira"), MindTrick.by("kira", MindTrick.Trick.FEINT))
                        .map(power -> refusal(power.at("rival"))))
                .containsOnly("target.dead");
    }

    @Test
    void losesItsConcentrationForGood() {
        play(Crush.by("kira").at("guard"), 7, 1, 20);
        play(Host.harm("kira", 20));
        play(Host.mend("kira", 5));
        assertThat(refusal(Maintain.by("kira", Crush.POWER))).isEqualTo("maintain.nothing");
    }

    @Test
    void vitalTransferCanFellItsGiverAndRaiseItsTarget() {
        set("kira", HP, 1);
        play(VitalTransfer.by("kira").at("rival"), 7);
        assertThat(List.of(scene.sheet("kira").isDown(), scene.sheet("rival").isDown()))
                .containsExactly(true, false);
    }

    @Test
    void underInvincibleStandItDodgesAndRenewsThePowerOnItself() {
        set("rival", HP, -5);
        play(InvincibleStand.by("kira").at("rival"), 10);
        play(Host.endTurn("kira"));
        assertThat(peek(Lightning.by("kira").at("rival"), 2, 3, 4).outcome()).isEqualTo(PARTIAL);
        play(Host.startTurn("rival"));
        assertThat(outcome(InvincibleStand.by("rival").at("rival"), 10)).isEqualTo(SUCCESS);
        turnOf("kira");
        assertThat(of("rival", STANDING)).isTrue();
        play(Host.startTurn("rival"));
        assertThat(play(Host.endTurn("rival"), 20).sheet("rival").hp()).isEqualTo(1);
    }

    @Test
    void twoStandsNeedOneSaveAndOutlastOnePsionsLeaving() {
        set("rival", HP, 5);
        set("guard", HP, -5);
        play(InvincibleStand.by("kira").at("guard"), 10);
        play(InvincibleStand.by("rival").at("guard"), 10);
        assertThat(STANDING.get(peek(Host.exit("rival")).sheet("guard"))).isTrue();
        assertThat(play(Host.waitFor(HOUR), 1).sheet("guard").status()).isEqualTo(Status.DEAD);
        assertThat(guard(DEAD_ROUNDS)).isEqualTo(598);
    }
}
