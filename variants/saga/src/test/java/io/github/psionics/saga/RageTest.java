package io.github.psionics.saga;

import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.RAGE_BONUS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.Rage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RageTest extends Encounter {
    private final Action<SagaSheet> rage = Rage.by("kira");
    private final Action<SagaSheet> melee = Attack.by("kira").with(Attack.MELEE);

    @Test
    void theTiersGiveTwoFourOrSix() {
        assertThat(Stream.of(6, 7, 10, 13)
                        .map(total -> RAGE_BONUS.get(reaching(total, rage).sheet("kira"))))
                .containsExactly(0, 2, 4, 6);
    }

    @Test
    void helpsEveryMeleeAttackOfThisTurnAndNoOther() {
        play(rage, 10);
        assertThat(play(melee).get(Attack.ATTACK_BONUS)).isEqualTo(4);
        assertThat(play(melee).get(Attack.DAMAGE_BONUS)).isEqualTo(4);
        assertThat(play(Attack.by("kira")).get(Attack.ATTACK_BONUS)).isZero();
        play(Host.endTurn("kira"));
        assertThat(play(melee).get(Attack.ATTACK_BONUS)).isZero();
    }

    @Test
    void addsToABattleStrikeThatCameFirst() {
        play(BattleStrike.by("kira"), 7);
        play(rage, 7);
        Result<SagaSheet> attack = play(melee, 5);
        assertThat(List.of(attack.get(Attack.ATTACK_BONUS), attack.get(Attack.DAMAGE_BONUS)))
                .containsExactly(3L, 7L);
    }

    @Test
    void blocksPowersUnlessRuledOtherwiseAndConcentrationAlways() {
        play(MoveObject.by("kira").at("guard"), 7);
        play(rage, 7);
        assertThat(refusal(BattleStrike.by("kira"))).isEqualTo("actor.raging");
        rule("rage-blocks-powers", "no");
        assertThat(outcome(BattleStrike.by("kira"), 7)).isEqualTo(SUCCESS);
        assertThat(refusal(Maintain.by("kira", MoveObject.POWER))).isEqualTo("maintain.raging");
    }
}
