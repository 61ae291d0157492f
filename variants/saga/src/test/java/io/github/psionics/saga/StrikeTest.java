package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.DEX;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.LEVEL;
import static io.github.psionics.saga.SagaFields.STRIKE_DICE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Scene;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.NegateEnergy;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Stun;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StrikeTest extends Encounter {
    private final Action<SagaSheet> swing = strike("kira", "rival");

    @Test
    void hitsOnMeetingTheNumberAndDealsItsDice() {
        assertThat(peek(swing, 11).outcome()).isEqualTo(FAILURE);
        assertThat(play(swing, 12, 5).get(Quantity.DAMAGE)).isEqualTo(5);
        assertThat(of("rival", HP)).isEqualTo(15);
    }

    @Test
    void battleStrikeAddsOneAndItsDiceAndIsSpentEvenByAMiss() {
        play(BattleStrike.by("kira"), 10);
        assertThat(STRIKE_DICE.get(peek(swing, 10).sheet("kira"))).isZero();
        assertThat(play(swing, 11, 5, 7).get(Quantity.DAMAGE)).isEqualTo(12);
        assertThat(outcome(swing, 11)).isEqualTo(FAILURE);
    }

    @Test
    void rageHelpsUnlessItIsSaidNotToBeMelee() {
        play(Rage.by("kira"), 10);
        assertThat(peek(swing, 8, 5).get(Quantity.DAMAGE)).isEqualTo(9);
        assertThat(peek(swing.with(Attack.MELEE, false), 8).outcome()).isEqualTo(FAILURE);
    }

    @Test
    void aFeintAndAProvokingPowerTakeTheDexBonusAwayOnceBetweenThem() {
        set("rival", DEX, 18);
        Action<SagaSheet> provoked = swing.with(Attack.PROVOKED);
        assertThat(peek(provoked, 10, 1).outcome()).isEqualTo(SUCCESS);
        assertThat(peek(Attack.by("kira").at("rival").with(Attack.PROVOKED)).get(Attack.IGNORED_DEX))
                .isEqualTo(2);
        play(MindTrick.by("kira", MindTrick.Trick.FEINT).at("rival"), 7, 7);
        assertThat(peek(provoked, 9).outcome()).isEqualTo(FAILURE);
        assertThat(List.of(outcome(swing, 10, 1), outcome(swing, 10))).containsExactly(SUCCESS, FAILURE);
    }

    @Test
    void negateEnergyMustMeetTheWholeDamageBonusesIncluded() {
        play(BattleStrike.by("kira"), 7);
        Action<SagaSheet> shot = swing.with(Hit.KIND, Hit.ENERGY_WEAPON).facing(NegateEnergy.POWER);
        assertThat(Stream.of(8, 9).map(check -> peek(shot, 12, 5, 4, check).get(Quantity.DAMAGE)))
                .containsExactly(9L, 0L);
    }

    @Test
    void isRefusedToTheDownTheStunnedTheHeldAndTheFleeing() {
        set("kira", LEVEL, 2);
        Scene<SagaSheet> start = scene;
        List<String> codes = new ArrayList<>();
        for (Runnable hinder : List.<Runnable>of(
                () -> play(Host.harm("guard", 20)),
                () -> play(Stun.by("kira").at("guard"), 7, 7),
                () -> play(Crush.by("kira").at("guard"), 7, 1, 1),
                () -> play(MindTrick.by("kira", MindTrick.Trick.TERROR).at("guard"), 7, 7))) {
            scene = start;
            hinder.run();
            codes.add(refusal(strike("guard", "kira")));
            codes.add(refusal(Attack.by("guard").with(Attack.PROVOKED)));
        }
        assertThat(codes)
                .containsExactly(
                        "actor.down",
                        "actor.down",
                        "actor.stunned",
                        "actor.stunned",
                        "actor.held",
                        "allowed",
                        "actor.fleeing",
                        "actor.fleeing");
    }

    @Test
    void disarmGainsAndSpendsBattleStrikeAndAFeint() {
        set("guard", DEX, 14);
        play(BattleStrike.by("kira"), 10);
        play(MindTrick.by("kira", MindTrick.Trick.FEINT).at("guard"), 7, 7);
        Action<SagaSheet> disarm = Disarm.by("kira", 9).at("guard");
        assertThat(List.of(peek(disarm, 6).outcome(), outcome(disarm, 7))).containsExactly(FAILURE, SUCCESS);
        assertThat(scene.sheet("kira").effects().isEmpty()).isTrue();
        assertThat(guard(HP)).isEqualTo(20);
    }
}
