package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.FAIL;
import static io.github.psionics.palladium.Scenes.PASS;
import static io.github.psionics.palladium.Scenes.PUSH;
import static io.github.psionics.palladium.Scenes.casting;
import static io.github.psionics.palladium.Scenes.pools;
import static io.github.psionics.palladium.Scenes.said;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    private static final Scene<PalladiumSheet> SPENT = casting(Level.D6, 0, 10);

    /** Returns Kira's Psionic Points and Damage after steps that roll no dice. */
    @SafeVarargs
    private static List<Integer> after(Scene<PalladiumSheet> scene, Action<PalladiumSheet>... steps) {
        Scene<PalladiumSheet> now = scene;
        for (Action<PalladiumSheet> step : steps) {
            now = now.replay(step).scene();
        }
        return List.of(now.sheet("kira").pp(), now.sheet("kira").damage());
    }

    @Test
    void ninetyMinutesOfRestGiveNinePointsAndTwoDamage() {
        assertThat(after(SPENT, Host.rest(5_400))).containsExactly(9, 12);
    }

    @Test
    void lightActivityGivesOneForEachBlock() {
        assertThat(after(SPENT, Host.waitFor(7_200))).containsExactly(4, 12);
        assertThat(after(SPENT, Host.<PalladiumSheet>rest(7_200).by("guard"))).containsExactly(4, 12);
    }

    @Test
    void onlyWholeBlocksCountButTimeAddsUp() {
        assertThat(after(SPENT, Host.rest(1_799))).containsExactly(0, 10);
        assertThat(after(SPENT, Host.rest(1_799), Host.rest(1), Host.rest(1_799)))
                .containsExactly(3, 10);
        assertThat(after(SPENT, Host.rest(1_799), Host.rest(1), Host.rest(1_800)))
                .containsExactly(6, 12);
    }

    @Test
    void aRoundOutOfCombatIsTenSecondsOfLightActivity() {
        assertThat(after(SPENT, Host.waitFor(1_789), Host.endRound())).containsExactly(0, 10);
        assertThat(after(SPENT, Host.waitFor(1_790), Host.endRound())).containsExactly(1, 10);
    }

    @Test
    void anInterruptionStartsTheBlockAgain() {
        Scene<PalladiumSheet> nearly = SPENT.replay(Host.rest(1_799)).scene();
        assertThat(after(nearly, Recovery.interrupt("kira"), Host.rest(1))).containsExactly(0, 10);
        assertThat(after(nearly, Action.of(Recovery.INTERRUPT), Host.rest(1))).containsExactly(0, 10);
        assertThat(after(nearly, Host.waitFor(1), Host.rest(1))).containsExactly(1, 10);
        assertThat(after(nearly, Host.harm("kira", 1), Host.rest(1))).containsExactly(0, 9);
        assertThat(after(nearly, Host.startCombat(), Host.endCombat(), Host.rest(1)))
                .containsExactly(0, 10);
        assertThat(after(nearly.replay(PUSH, PASS, 2).scene(), Host.rest(1))).containsExactly(0, 8);
        assertThat(after(nearly, Recovery.interrupt("guard"), Host.rest(1))).containsExactly(3, 10);
    }

    @Test
    void timeInCombatRestoresNothing() {
        assertThat(after(SPENT, Host.startCombat(), Host.waitFor(7_200))).containsExactly(0, 10);
    }

    @Test
    void zeroHealsUnaidedButLessNeedsCare() {
        assertThat(after(casting(Level.D6, 0, 0), Host.rest(3_600))).containsExactly(6, 2);
        assertThat(after(casting(Level.D6, 0, -1), Host.rest(3_600), Host.waitFor(3_600)))
                .containsExactly(8, -1);
        assertThat(after(casting(Level.D6, 0, -1), Host.mend("kira", 1), Host.rest(3_600)))
                .containsExactly(6, 2);
    }

    @Test
    void theLongestRestStopsAtTheReducedLimits() {
        Scene<PalladiumSheet> scarred =
                casting(Level.D20_PLUS).replay(PUSH, FAIL, 3).scene();
        Result<PalladiumSheet> rested = scarred.replay(Host.rest(Limits.SECONDS - 1));
        assertThat(pools(rested, "kira")).containsExactly(22, 27, 22, 27);
    }

    @Test
    void recoveryNeverLowersAPoolThatIsOverItsLimit() {
        assertThat(after(casting(Level.D6, 40, 40), Host.rest(3_600), Host.mend("kira", 5)))
                .containsExactly(40, 40);
    }

    @Test
    void harmAndMendStayWithinTheSheetsRange() {
        assertThat(after(SPENT, Host.harm("kira", Limits.NUMBER), Host.harm("kira", Limits.NUMBER)))
                .containsExactly(0, -Limits.NUMBER);
        assertThat(SPENT.replay(Host.mend("kira", 99)).get(Quantity.HEALED)).isEqualTo(20);
    }

    @Test
    void neitherHarmOfNothingNorTheEndOfASceneInterrupts() {
        assertThat(after(SPENT, Host.rest(1_799), Host.harm("kira", 0), Host.endScene(), Host.rest(1)))
                .containsExactly(3, 10);
    }

    @Test
    void timeAddsUpForAWoundEvenWithFullPoints() {
        assertThat(after(casting(Level.D6, 25, 10), Host.rest(3_599), Host.rest(1)))
                .containsExactly(25, 12);
    }

    @Test
    void theSheetCountsOnlyAPartHourAndNamesItsPace() {
        assertThat(SPENT.replay(Host.rest(3_700)).sheet("kira").effects().amount(Recovery.RESTING))
                .isEqualTo(100);
        assertThat(SPENT.replay(Host.waitFor(100)).sheet("kira").effects().amount(Recovery.LIGHT_ACTIVITY))
                .isEqualTo(100);
        assertThat(SPENT.replay(Host.rest(3_600)).sheet("kira").effects().isEmpty())
                .isTrue();
    }

    @Test
    void onlyWhatIsRegainedIsExplained() {
        assertThat(SPENT.replay(Host.rest(3_600)).explain().toString())
                .contains(
                        "kira regains 2 Psionic Points and has 2",
                        "gives 3 in place of 1, so kira regains 4 more Psionic Points and has 6",
                        "kira regains 1 more Damage and has 12");
        assertThat(said(SPENT.replay(Host.rest(1_799)))).isEmpty();
    }

    @Test
    void restCountsAsLightActivityToo() {
        assertThat(after(SPENT, Host.waitFor(1_800), Host.rest(1_800))).containsExactly(4, 11);
        assertThat(after(SPENT, Host.rest(900), Host.waitFor(900))).containsExactly(1, 10);
        assertThat(after(SPENT, Host.waitFor(900), Host.rest(1_800), Host.waitFor(900)))
                .containsExactly(4, 11);
    }

    @Test
    void timeBelowZeroCountsTowardPointsAndNotTowardDamage() {
        Scene<PalladiumSheet> revived = casting(Level.D6, 0, -1)
                .replay(Host.rest(3_000))
                .scene()
                .replay(Host.mend("kira", 1))
                .scene();
        assertThat(after(revived, Host.rest(600))).containsExactly(6, 0);
        assertThat(after(revived, Host.rest(600), Host.rest(2_999))).containsExactly(9, 0);
        assertThat(after(revived, Host.rest(600), Host.rest(3_000))).containsExactly(9, 2);
    }

    @Test
    void timeRestedWithNothingToRegainIsNotForgotten() {
        assertThat(after(casting(Level.D6), Host.rest(1_799), Host.set("kira", PalladiumFields.PP.to(0)), Host.rest(1)))
                .containsExactly(3, 30);
    }

    @Test
    void theHostsWoundsAndTheNeedOfCareAreExplained() {

        assertThat(SPENT.replay(Host.harm("kira", 4)).explain().toString())
                .contains("kira loses 4 Damage, and has 6 left");
        assertThat(said(casting(Level.D6, 0, -1).replay(Host.rest(3_600)))).contains("recovery.needs-care");
    }

    @Test
    void theOneCountOfAnOldSaveServesBothPoolsUnlessItsBearerIsDying() {
        assertThat(after(upgraded(Recovery.RESTING, 10), Host.rest(1))).containsExactly(3, 12);
        assertThat(after(upgraded(Recovery.LIGHT_ACTIVITY, 10), Host.rest(1))).containsExactly(1, 11);
        assertThat(after(upgraded(Recovery.RESTING, -1), Host.mend("kira", 1), Host.rest(1)))
                .containsExactly(3, 0);
    }

    private static Scene<PalladiumSheet> upgraded(EffectKind count, int damage) {
        PalladiumSheet old = Scenes.adept(0, damage)
                .withEffects(
                        Effects.NONE.plus(count.lasting(Duration.untilUsed()).withAmount(3_599)));
        return SPENT.with("kira", Palladium.standard().hostRules().upgrade(old, "kira", 1));
    }
}
