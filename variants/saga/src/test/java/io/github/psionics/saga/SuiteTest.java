package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.REFUSED;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.READY;
import static io.github.psionics.saga.SagaFields.SPEED_BONUS;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.SUITE;
import static io.github.psionics.saga.SagaFields.TRANSFORMED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.rule.HostRules;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Surge;
import io.vavr.control.Option;
import java.util.Collections;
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

    @Test
    void waitingAndCombatBreakARest() {
        play(surge, 7);
        play(Host.rest(30));
        play(Host.waitFor(1));
        play(Host.rest(30));
        play(Host.startCombat());
        play(Host.endCombat());
        play(Host.rest(30));
        assertThat(kira(SPENT)).containsExactly("surge");
    }

    @Test
    void changingThePicksKeepsWhatIsSpentOfThem() {
        set("kira", SUITE, List.of("rage", "rage", "slam"));
        set("kira", SPENT, List.of("rage", "rage", "slam"));
        set("kira", SUITE, List.of("rage", "stun"));
        assertThat(kira(SPENT)).containsExactly("rage");
    }

    @Test
    void suitesAreEqualWhenTheyHoldAndHaveSpentTheSame() {
        Suite suite = Suite.of(List.of("rage", "stun"));
        assertThat(suite)
                .isEqualTo(Suite.EMPTY.plus("stun").plus("rage"))
                .hasSameHashCodeAs(Suite.of(List.of("stun", "rage")))
                .isNotEqualTo(suite.withSpent(List.of("rage")))
                .isNotEqualTo(suite.plus("rage"))
                .isNotEqualTo(Suite.of(List.of("rage", "slam")));
    }

    @Test
    void aSuiteStopsAtTheLimitOnItems() {
        Suite full = Suite.of(Collections.nCopies(Limits.ITEMS - 1, "rage")).plus("rage");
        assertThatThrownBy(() -> full.plus("rage")).hasMessageContaining("picks in a suite");
        assertThatThrownBy(() -> Suite.of(Collections.nCopies(Limits.ITEMS + 1, "rage")))
                .hasMessageContaining("picks in a suite");
    }

    @Test
    void theShortFormAssumesPsicraftAndOneUse() {
        HostRules<SagaSheet> host = scene.rulebook().hostRules();
        SagaSheet novice = SagaSheet.of(Traits.builder().psicraft(0).build());
        assertThat(host.ableTo(SagaSheet.BLANK, surge)).isEqualTo(novice.knowing(Surge.POWER));
        assertThat(host.ableToReact(SagaSheet.BLANK, Rebuke.POWER.toPower())).isEqualTo(novice.knowing(Rebuke.POWER));
        assertThat(host.ableTo(SagaSheet.BLANK, BurnOut.by("kira"))).isEqualTo(novice);
        assertThat(host.ableTo(SagaSheet.BLANK, Attack.by("kira"))).isEqualTo(SagaSheet.BLANK);
        assertThat(host.ableTo(PSION, surge)).isEqualTo(PSION);
    }

    @Test
    void aPowerOrAnAttackBreaksARestAndEndsNothingElse() {
        play(Metamorph.by("kira"), 10);
        play(Host.rest(30));
        play(surge, 7);
        play(Host.rest(30));
        play(Attack.by("kira"));
        play(Host.rest(30));
        assertThat(kira(SPENT)).containsExactly("metamorph", "surge");
        assertThat(kira(TRANSFORMED)).isTrue();
    }

    @Test
    void aRestSaysWhatItRestoredAndNoMore() {
        play(surge, 6);
        play(Host.rest(30));
        assertThat(said(play(Host.rest(30)))).contains("recovery.powers").doesNotContain("recovery.strain");
        assertThat(scene.sheet("kira").suite()).isEqualTo(PSION.suite());
        assertThat(said(play(Host.rest(60)))).doesNotContain("recovery.powers");
    }

    @Test
    void repeatedPicksAreSpentOnlyAsOftenAsTheyAreHeld() {
        Suite suite = Suite.of(List.of("stun", "rage", "Stun")).plus("Rage").withSpent(List.of("stun", "rage", "STUN"));

        assertThat(suite.picks()).containsExactly("rage", "rage", "stun", "stun");
        assertThat(suite.spent()).containsExactly("rage", "stun", "stun");
        assertThat(suite.withPicks(List.of("stun", "slam")).spent()).containsExactly("stun");
        assertThatThrownBy(() -> suite.withSpent(List.of("stun", "rage", "stun", "stun")))
                .hasMessage("\"stun\" is spent more often than the suite holds it");
    }
}
