package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.STRIKE_DICE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.saga.power.BattleStrike;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BattleStrikeTest extends Encounter {
    private final Action<SagaSheet> strike = BattleStrike.by("kira");

    @Test
    void theTiersGiveOneTwoOrThreeDice() {
        assertThat(Stream.of(6, 7, 9, 10, 12, 13)
                        .map(total -> STRIKE_DICE.get(reaching(total, strike).sheet("kira"))))
                .containsExactly(0, 1, 1, 2, 2, 3);
    }

    @Test
    void theNextAttackSpendsItForOneToHitAtAnyTier() {
        play(strike, 10);
        Result<SagaSheet> attack = play(Attack.by("kira"), 11);
        assertThat(List.of(attack.get(Attack.ATTACK_BONUS), attack.get(Attack.DAMAGE_BONUS)))
                .containsExactly(1L, 11L);
        assertThat(play(Attack.by("kira")).get(Attack.ATTACK_BONUS)).isZero();
    }

    @Test
    void onlyTheBestCountsAndItLapsesWithTheCombat() {
        play(strike, 10);
        play(strike.with(SagaPower.BURN), 7, 9);
        play(Host.endTurn("kira"));
        assertThat(kira(STRIKE_DICE)).isEqualTo(2);
        play(Host.endCombat());
        assertThat(kira(STRIKE_DICE)).isZero();
    }
}
