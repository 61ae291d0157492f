package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.REFUSED;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.READY;
import static io.github.psionics.saga.SagaFields.SPEED_BONUS;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.SUITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Surge;
import io.vavr.control.Option;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuiteTest extends Encounter {
    private final Action<SagaSheet> surge = Surge.by("kira");

    @Test
    void onlyAPsionWithThePowerCanUseIt() {
        assertThat(refusal(surge.by("guard"))).isEqualTo("actor.no-psion");
        set("kira", SUITE, List.of("rage"));
        assertThat(refusal(surge.with(SagaPower.BURN))).isEqualTo("suite.unknown");
    }

    @Test
    void aLowCheckDoesNothingAndIsNotRefunded() {
        assertThat(outcome(surge, 6)).isEqualTo(FAILURE);
        assertThat(kira(SPEED_BONUS)).isZero();
        assertThat(refusal(surge)).isEqualTo("suite.spent");
    }

    @Test
    void eachPickIsOneUse() {
        set("kira", SUITE, List.of("surge", "surge"));
        play(surge, 7);
        assertThat(kira(READY)).isEqualTo(1);
        play(surge, 7);
        assertThat(kira(SPENT)).containsExactly("surge", "surge");
        assertThatThrownBy(() -> set("kira", SPENT, List.of("surge", "surge", "surge")))
                .hasMessageContaining("spent more often");
    }

    @Test
    void aMinuteOfRestAfterCombatReturnsEverything() {
        play(Host.startCombat());
        play(surge, 7);
        assertThat(outcome(Host.rest(60))).isEqualTo(REFUSED);
        play(Host.endCombat());
        play(Host.rest(59));
        assertThat(kira(SPENT)).containsExactly("surge");
        play(Host.rest(1));
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void restNeedsNoCombatBeforeItButMustBeOnesOwnAndUnbroken() {
        play(surge, 7);
        play(Host.<SagaSheet>rest(60).by("guard"));
        play(Host.waitFor(3_600));
        play(Host.rest(30));
        play(Host.harm("kira", 1));
        play(Host.rest(30));
        assertThat(kira(SPENT)).containsExactly("surge");
        play(Host.rest(30));
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void aNaturalTwelveReturnsEvenThatPowerButOnlyAsTheTurnEnds() {
        play(BattleStrike.by("kira"), 7);
        play(surge, 12);
        play(Host.endTurn("guard"));
        assertThat(kira(SPENT)).hasSize(2);
        play(Host.endTurn("kira"));
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void aTotalOfTwelveReturnsNothing() {
        set("kira", PSICRAFT, Option.some(1));
        play(surge, 11);
        play(Host.endTurn("kira"));
        assertThat(kira(SPENT)).containsExactly("surge");
    }

    @Test
    void aNaturalTwelveCanLoseAndStillCounts() {
        assertThat(outcome(Disarm.by("kira", 13).at("guard"), 12)).isEqualTo(FAILURE);
        play(Host.endTurn("kira"));
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void aNaturalTwelveOffTurnCountsAtTheNextTurnsEnd() {
        play(surge, 7);
        play(Sever.by("rival").at("kira"), 5, 12);
        play(Host.endTurn("rival"));
        assertThat(kira(SPENT)).containsExactly("surge");
        play(Host.endTurn("kira"));
        assertThat(kira(SPENT)).isEmpty();
    }
}
