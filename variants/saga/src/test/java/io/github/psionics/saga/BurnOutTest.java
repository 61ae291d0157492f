package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.POWERS;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.WIS;
import static io.github.psionics.saga.SagaFields.WIS_MOD;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.fight.Fight;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Surge;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class BurnOutTest extends Encounter {
    private final Action<SagaSheet> die = BurnOut.by("kira");
    private final Action<SagaSheet> surge = Surge.by("kira").with(SagaPower.BURN);

    BurnOutTest() {
        set("kira", SPENT, List.of("surge", "lightning"));
    }

    @Test
    void theDieCostsConstitutionOrWisdomOrNothing() {
        assertThat(IntStream.rangeClosed(1, 10)
                        .mapToObj(face -> scene.replay(die, face).sheet("kira").traits())
                        .map(traits -> traits.con() + "/" + traits.wis()))
                .containsExactly("9/10", "9/10", "9/10", "9/10", "10/9", "10/9", "10/9", "10/9", "10/10", "10/10");
    }

    @Test
    void theLossIsPermanent() {
        play(die, 1);
        play(Host.rest(365 * DAY));
        assertThat(kira(CON)).isEqualTo(9);
    }

    @Test
    void deathComesBelowThreeAndCannotBeUndone() {
        set("kira", CON, 4);
        play(die, 4);
        assertThat(kira(STATUS)).isEqualTo(Status.OK);
        play(die, 4);
        assertThat(kira(STATUS)).isEqualTo(Status.DEAD);
        assertThat(refusal(Biostasis.by("rival").at("kira"))).isEqualTo("biostasis.cause");
    }

    @Test
    void madnessComesBelowThreeAndTakesNoPower() {
        set("kira", WIS, 4);
        play(die, 5);
        assertThat(kira(STATUS)).isEqualTo(Status.OK);
        play(die, 8);
        assertThat(kira(STATUS)).isEqualTo(Status.FERAL);
        assertThat(List.of(kira(WIS_MOD), kira(POWERS))).containsExactly(-2, 22);
    }

    @Test
    void fuelsASpentPowerWhileOthersAreReadyAndLeavesItSpent() {
        assertThat(outcome(surge, 7, 9)).isEqualTo(SUCCESS);
        assertThat(kira(SPENT)).containsExactly("lightning", "surge");
    }

    @Test
    void aReadyUseIsSpentInstead() {
        play(Rage.by("kira").with(SagaPower.BURN), 7);
        assertThat(kira(SPENT)).contains("rage");
    }

    @Test
    void aBurnedPowerCanFailAndStillCosts() {
        assertThat(outcome(surge, 6, 1)).isEqualTo(FAILURE);
        assertThat(kira(CON)).isEqualTo(9);
    }

    @Test
    void thePowerResolvesBeforeTheDieKills() {
        set("kira", CON, 3);
        play(Lightning.by("kira").at("guard").with(SagaPower.BURN), 8, 7, 10, 1);
        assertThat(guard(HP)).isEqualTo(10);
        assertThat(kira(STATUS)).isEqualTo(Status.DEAD);
    }

    @Test
    void oneDieCoversARoundThoughTheDieAloneAlwaysRolls() {
        play(surge, 7, 1);
        play(surge, 7);
        play(die, 1);
        play(Host.startTurn("kira"));
        play(surge, 7, 1);
        play(Host.endRound());
        play(surge, 7, 1);
        assertThat(kira(CON)).isEqualTo(6);
    }

    @Test
    void eachUseRollsUnderItsRuling() {
        rule("burn-out-rolls", "per-use");
        play(surge, 7, 1);
        play(surge, 7, 1);
        assertThat(kira(CON)).isEqualTo(8);
    }

    @Test
    void aFeralUsesItsSuiteFreelyAndUnharmed() {
        set("kira", STATUS, Status.FERAL);
        assertThat(outcome(Surge.by("kira"), 7)).isEqualTo(SUCCESS);
        assertThat(outcome(surge, 7)).isEqualTo(SUCCESS);
        play(BattleStrike.by("kira"), 7);
        assertThat(kira(SPENT)).doesNotContain("battle-strike");
        assertThat(refusal(die)).isEqualTo("burn.past-harm");
    }

    @Test
    void deathAndRevivalDoNotCureAFeralWhateverItsWisdom() {
        set("kira", STATUS, Status.FERAL);
        set("kira", STATUS, Status.DEAD);
        play(Biostasis.by("rival").at("kira"), 7, 1);
        play(Host.mend("kira", 1));
        assertThat(kira(STATUS)).isEqualTo(Status.FERAL);
        assertThat(scene.sheet("kira").effects().isEmpty()).isTrue();
    }

    @Test
    void burningToTheEndIsAnEvenChanceOfDeathOrMadness() {
        assertThat(scene.odds(Plan.of(die).until(STATUS.of("kira").isNot(Status.OK)))
                        .of(STATUS.of("kira"))
                        .chances())
                .containsOnly(
                        Map.entry(Status.DEAD, BigFraction.of(1, 2)), Map.entry(Status.FERAL, BigFraction.of(1, 2)));
    }

    @Test
    void aFeralKnockedOutStaysMadUntilTheHostSaysOtherwise() {
        set("kira", STATUS, Status.FERAL);
        set("kira", STATUS, Status.UNCONSCIOUS);
        assertThat(scene.sheet("kira").effects().has(SagaEffects.INSANE)).isTrue();
        set("kira", STATUS, Status.OK);
        assertThat(scene.sheet("kira").effects().isEmpty()).isTrue();
    }

    @Test
    void eachResultOfTheDieIsExplained() {
        assertThat(said(peek(die, 9))).contains("burn.unharmed");
        set("kira", CON, 3);
        set("kira", WIS, 3);
        assertThat(said(peek(die, 4))).containsSubsequence("burn.con", "burn.dies");
        assertThat(said(peek(die, 5))).containsSubsequence("burn.wis", "burn.feral");
    }

    @Test
    void aUseThatNeedsNoDieSaysWhy() {
        play(surge, 7, 9);
        assertThat(said(play(surge, 7))).contains("burn.rolled");
        set("kira", STATUS, Status.FERAL);
        assertThat(said(play(surge, 7))).contains("suite.feral");
    }

    @Test
    void theUnconsciousCannotBurnOut() {
        set("kira", STATUS, Status.UNCONSCIOUS);
        assertThat(refusal(die)).isEqualTo("actor.down");
    }

    @Test
    void aFightNeverAdvisesTheDieAlone() {
        scene = scene.with("kira", PSION.withSuite(Suite.of(List.of("stun"))));
        Fight<SagaSheet> fight =
                Fight.<SagaSheet>of("psions", "kira").against("guards", "guard").forRounds(1);
        assertThat(fight.advise(scene, "kira"))
                .extracting(advice -> advice.action().type().id())
                .contains("stun")
                .doesNotContain("burn-out");
    }
}
