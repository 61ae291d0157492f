package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.FAIL;
import static io.github.psionics.palladium.Scenes.PASS;
import static io.github.psionics.palladium.Scenes.PUSH;
import static io.github.psionics.palladium.Scenes.adept;
import static io.github.psionics.palladium.Scenes.casting;
import static io.github.psionics.palladium.Scenes.pools;
import static io.github.psionics.palladium.Scenes.said;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.odds.NumericDistribution;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Rulings;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class NegateTest {
    private static final Action<PalladiumSheet> RESISTED = PUSH.at("guard").facing(Negate.POWER);
    private static final Rulings KI_CHECK =
            PalladiumRulings.D20_PLUS_DEFENCE.to(PalladiumRulings.D20PlusDefence.KI_CHECK);

    private static Scene<PalladiumSheet> against(int pp, int damage) {
        return casting(Level.D6).with("guard", adept(pp, damage));
    }

    private static long mostPaid(Scene<PalladiumSheet> scene, Action<PalladiumSheet> cast) {
        return 25
                - Collections.min(
                        scene.odds(cast).of(PalladiumFields.PP.of("guard")).values());
    }

    @Test
    void aTargetPaysItsOwnRollAndIsSpared() {
        Result<PalladiumSheet> result = against(2, 10).replay(RESISTED, PASS, 1, 5);
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(pools(result, "guard")).containsExactly(0, 7, 25, 30);
        assertThat(result.sheet("kira").pp()).isEqualTo(24);
    }

    @Test
    void negationIsAChoiceThatComesAfterTheCastersCost() {
        assertThat(against(2, 10).replay(PUSH.at("guard"), PASS, 1).get(Cast.LANDED))
                .isEqualTo(1);
        Progress<PalladiumSheet> paused = against(2, 10).begin(PUSH.at("guard"), ScriptedDice.faces(PASS, 1));
        assertThat(paused.<String>fold(
                        done -> "", awaiting -> awaiting.request().prompt().toString()))
                .isEqualTo("Does guard pay a roll of the spell's die to negate it?");
    }

    @Test
    void aFailedSpellCostsItsTargetNothing() {
        assertThat(against(2, 10).replay(RESISTED, FAIL, 1).sheet("guard")).isEqualTo(adept(2, 10));
    }

    @Test
    void aDefenderBroughtToZeroPaysAndIsHitAnyway() {
        assertThat(against(0, 4).replay(RESISTED, PASS, 1, 3).get(Cast.LANDED)).isZero();
        Result<PalladiumSheet> result = against(0, 4).replay(RESISTED, PASS, 1, 4);
        assertThat(result.get(Cast.LANDED)).isEqualTo(1);
        assertThat(result.sheet("guard").damage()).isZero();
    }

    @Test
    void onlyAnotherConsciousCreatureWithKiIsOfferedIt() {
        Scene<PalladiumSheet> scene =
                against(9, -1).with("sleeper", PalladiumFields.UNCONSCIOUS.set(adept(9, 9), true));
        assertThat(scene.replay(RESISTED.at("guard", "crate", "sleeper", "kira"), PASS, 1)
                        .get(Cast.LANDED))
                .isEqualTo(4);
        assertThatThrownBy(() -> scene.rulebook().action("negate")).hasMessageContaining("is a reaction");
    }

    @Test
    void aDefenderSparesOnlyItself() {
        Result<PalladiumSheet> result = against(9, 9).replay(RESISTED.at("guard", "crate"), PASS, 1, 2);
        assertThat(result.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(result.get(Cast.LANDED)).isEqualTo(1);
    }

    @Test
    void theDefendersDieCountsTheBoostAndByRulingTheTwin() {
        Action<PalladiumSheet> twin =
                RESISTED.at("guard", "crate").with(Cast.TWIN).with(Cast.BOOST, 1);
        assertThat(mostPaid(casting(Level.D6), RESISTED.with(Cast.BOOST, 2))).isEqualTo(10);
        assertThat(mostPaid(casting(Level.D6), twin)).isEqualTo(8);
        assertThat(mostPaid(
                        casting(Level.D6)
                                .withRulings(
                                        PalladiumRulings.TWIN_DEFENCE.to(PalladiumRulings.TwinDefence.BOOSTED_DIE)),
                        twin))
                .isEqualTo(12);
    }

    @Test
    void bothCopiesAtOneTargetAreNegatedInTurn() {
        for (Action<PalladiumSheet> twin :
                List.of(RESISTED.with(Cast.TWIN), RESISTED.at("guard", "Guard").with(Cast.TWIN))) {
            Result<PalladiumSheet> wornDown = against(4, 3).replay(twin, PASS, 1, 5, 2);
            assertThat(wornDown.get(Cast.LANDED)).isEqualTo(1);
            assertThat(wornDown.sheet("guard").damage()).isZero();
            assertThat(against(0, 3).replay(twin, PASS, 1, 6).get(Cast.LANDED)).isEqualTo(2);
        }
    }

    @Test
    void targetsAreCheckedBeforeAnyDie() {
        assertThatThrownBy(() -> against(9, 9).replay(PUSH.at("guard", "GUARD")))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> against(9, 9).replay(PUSH.at("gaurd"))).hasMessageContaining("did you mean \"guard\"");
        assertThatThrownBy(() ->
                        against(9, 9).replay(PUSH.at("guard", "guard", "guard").with(Cast.TWIN)))
                .hasMessageContaining("two copies");
    }

    @Test
    void aTwinMayHaveAsManyTargetsAsAPlainSpell() {
        Action<PalladiumSheet> twin = PUSH.with(Cast.TWIN);
        assertThat(against(9, 9)
                        .replay(twin.at("guard", "crate", "kira"), PASS, 1)
                        .get(Cast.LANDED))
                .isEqualTo(3);
        Result<PalladiumSheet> negated =
                against(9, 9).replay(twin.at("guard", "crate", "guard").facing(Negate.POWER), PASS, 1, 2, 3);
        assertThat(negated.get(Cast.LANDED)).isEqualTo(1);
        assertThat(negated.sheet("guard").pp()).isEqualTo(4);
        assertThat(negated.explain().toString())
                .contains("takes effect on crate")
                .doesNotContain("takes effect on guard");
    }

    @Test
    void negatingD20PlusTakesTwoDiceAndNoCheck() {
        Result<PalladiumSheet> result = casting(Level.D20_PLUS).replay(RESISTED, PASS, 1, 1, 20, 12);
        assertThat(result.get(Cast.LANDED)).isZero();
        assertThat(pools(result, "guard")).containsExactly(5, 18, 25, 30);
    }

    @Test
    void underTheRulingADefenderWhoFailsACheckPaysAsAFailedCaster() {
        Scene<PalladiumSheet> scene = casting(Level.D20_PLUS).withRulings(KI_CHECK);
        Result<PalladiumSheet> failed = scene.replay(RESISTED, PASS, 1, 1, 11, 2);
        assertThat(failed.get(Cast.LANDED)).isEqualTo(1);
        assertThat(pools(failed, "guard")).containsExactly(5, 10, 23, 28);
        assertThat(scene.replay(RESISTED, PASS, 1, 1, 10, 3, 3).get(Cast.LANDED))
                .isZero();
        assertThat(casting(Level.D20)
                        .withRulings(KI_CHECK)
                        .replay(RESISTED, PASS, 1, 19)
                        .get(Cast.LANDED))
                .isZero();
    }

    @Test
    void fortyDefendersHaveExactOddsWithinTheBudget() {
        Scene<PalladiumSheet> scene = casting(Level.D6);
        List<String> crowd =
                IntStream.range(0, 40).mapToObj(index -> "monk" + index).toList();
        for (String monk : crowd) {
            scene = scene.with(monk, adept(0, 4));
        }
        // The check passes 3 times in 5, and each defence then fails on a 4 to 6.
        NumericDistribution landed = scene.odds(RESISTED.at(crowd)).of(Cast.LANDED);
        assertThat(landed.mean()).isEqualTo(BigFraction.of(12));
        assertThat(landed.chanceOf(40)).isEqualTo(BigFraction.of(3, 5L << 40));
    }

    @Test
    void theExplanationSaysWhetherThePriceBoughtAnything() {
        assertThat(said(against(0, 4).replay(RESISTED, PASS, 1, 3))).contains("negate.stopped");
        assertThat(said(against(0, 4).replay(RESISTED, PASS, 1, 4))).contains("negate.lands");
    }

    @Test
    void withNoOneReactingEveryCopyLands() {
        assertThat(casting(Level.D6)
                        .odds(PUSH.at("guard").with(Cast.TWIN))
                        .of(Cast.LANDED)
                        .values())
                .containsExactly(0L, 2L);
    }
}
