package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.FAIL;
import static io.github.psionics.palladium.Scenes.PASS;
import static io.github.psionics.palladium.Scenes.PUSH;
import static io.github.psionics.palladium.Scenes.adept;
import static io.github.psionics.palladium.Scenes.casting;
import static io.github.psionics.palladium.Scenes.pools;
import static io.github.psionics.palladium.Scenes.refusal;
import static io.github.psionics.palladium.Scenes.said;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.rule.Rulings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CastingTest {
    private static final Rulings COMPOUND = PalladiumRulings.BOOST.to(PalladiumRulings.Boost.COMPOUND);

    /** Returns actions, range, duration and weight. */
    private static List<Long> figures(Scene<PalladiumSheet> scene, Action<PalladiumSheet> cast) {
        Result<PalladiumSheet> result = scene.roll(cast, SeededDice.of(1));
        return Stream.of(Cast.ACTIONS, Cast.RANGE_METERS, Cast.DURATION_SECONDS, Cast.POUNDS)
                .map(result::get)
                .toList();
    }

    private static long costDie(Level level, Action<PalladiumSheet> cast) {
        return casting(level)
                .odds(cast)
                .of(PalladiumFields.PP.of("kira"))
                .values()
                .size();
    }

    @Test
    void eachLevelHasItsGuidelinesAndTakesTwoActions() {
        assertThat(Stream.of(Level.values()).map(level -> figures(casting(level), PUSH)))
                .containsExactly(
                        List.of(2L, 2L, 5L, 0L),
                        List.of(2L, 4L, 10L, 0L),
                        List.of(2L, 10L, 25L, 20L),
                        List.of(2L, 20L, 60L, 50L),
                        List.of(2L, 50L, 120L, 100L),
                        List.of(2L, 100L, 300L, 250L),
                        List.of(2L, 1_000L, 600L, 500L),
                        List.of(2L, 12_742_000L, 3_600L, 2_000L),
                        List.of(2L, 9_000_000_000_000L, 86_400L, 0L));
        assertThat(Stream.of(Level.values()).map(level -> costDie(level, PUSH)))
                .containsExactly(2L, 3L, 4L, 6L, 8L, 10L, 12L, 20L, 20L);
    }

    @Test
    void theExplanationGivesTheWindUnlessTheSpellHasItsOwnEffect() {
        assertThat(casting(Level.D8).replay(PUSH, PASS, 1).explain().toString()).contains("hurricane");
        assertThat(casting(Spell.of(Level.D8, 0).withEffect(3), adept(9, 9))
                        .replay(PUSH, PASS, 1)
                        .explain()
                        .toString())
                .doesNotContain("hurricane");
    }

    @Test
    void aBoostAddsHalfForEachLevelAndClimbsTheLadder() {
        assertThat(figures(casting(Level.D2), PUSH.with(Cast.BOOST, 1))).containsExactly(2L, 3L, 7L, 0L);
        assertThat(costDie(Level.D2, PUSH.with(Cast.BOOST, 1))).isEqualTo(3);
        assertThat(figures(casting(Level.D4), PUSH.with(Cast.BOOST, 2))).containsExactly(3L, 20L, 50L, 40L);
        assertThat(costDie(Level.D4, PUSH.with(Cast.BOOST, 2))).isEqualTo(8);
        assertThat(figures(casting(Level.D12), PUSH.with(Cast.BOOST, 1))).containsExactly(2L, 1_500L, 900L, 750L);
    }

    @Test
    void aCompoundBoostIsRoundedOnce() {
        assertThat(figures(casting(Level.D2).withRulings(COMPOUND), PUSH.with(Cast.BOOST, 2)))
                .containsExactly(3L, 4L, 11L, 0L);
    }

    @Test
    void aTwinAddsTwoLevelsAndAnActionButNoSize() {
        assertThat(figures(casting(Level.D6), PUSH.with(Cast.TWIN))).containsExactly(3L, 20L, 60L, 50L);
        assertThat(costDie(Level.D6, PUSH.with(Cast.TWIN))).isEqualTo(10);
        assertThat(figures(casting(Level.D6), PUSH.with(Cast.TWIN).with(Cast.BOOST, 2)))
                .containsExactly(4L, 40L, 120L, 100L);
    }

    @Test
    void aLongCastSpansRounds() {
        Action<PalladiumSheet> big = PUSH.with(Cast.BOOST, 6);
        assertThat(casting(Level.D2).replay(PUSH, PASS, 1).get(Cast.ROUNDS)).isEqualTo(1);
        assertThat(casting(Level.D2).replay(big, PASS, 1).get(Cast.ROUNDS)).isEqualTo(3);
        PalladiumSheet quick = PalladiumFields.ACTIONS_PER_ROUND.set(adept(9, 9), 5);
        assertThat(casting(Spell.of(Level.D2, 0), quick).replay(big, PASS, 1).get(Cast.ROUNDS))
                .isEqualTo(1);
    }

    @Test
    void theLadderEndsAtD20PlusWithItsRisks() {
        assertThat(pools(casting(Level.D20).replay(PUSH.with(Cast.BOOST, 1), FAIL, 3), "kira"))
                .containsExactly(5, 10, 22, 27);
        assertThat(refusal(casting(Level.D20), PUSH.with(Cast.TWIN))).isEqualTo("palladium-redo.cast.too-high");
        assertThat(refusal(casting(Level.D2), PUSH.with(Cast.BOOST, Limits.NUMBER)))
                .isEqualTo("palladium-redo.cast.too-high");
    }

    @Test
    void aSpellsOwnFiguresReplaceTheGuidelinesAndAreReportedOnAFailure() {
        Scene<PalladiumSheet> scene = casting(
                Spell.of(Level.D6, 0)
                        .withRangeMeters(7)
                        .withDurationSeconds(0)
                        .withPounds(3)
                        .withEffect(9),
                adept(9, 9));
        assertThat(figures(scene, PUSH.with(Cast.BOOST, 1))).containsExactly(2L, 10L, 0L, 4L);
        assertThat(scene.replay(PUSH.with(Cast.BOOST, 1), FAIL, 1).get(Cast.EFFECT))
                .isEqualTo(13);
    }

    @Test
    void theLargestFigureTakesTheLargestBoost() {
        Spell vast = Spell.of(Level.D2, 0).withRangeMeters(1_000_000_000_000_000L);
        assertThat(figures(casting(vast, adept(9, 9)).withRulings(COMPOUND), PUSH.with(Cast.BOOST, 8)))
                .contains(25_628_906_250_000_000L);
        assertThatThrownBy(() -> casting(vast.withRangeMeters(1_000_000_000_000_001L), adept(9, 9)))
                .hasMessageContaining("rangeMeters");
    }

    @Test
    void aStatedDistanceIsCheckedAgainstTheBoostedRange() {
        Action<PalladiumSheet> far = PUSH.with(Cast.DISTANCE_METERS, 30L);
        assertThat(refusal(casting(Level.D6), far)).isEqualTo("palladium-redo.cast.too-far");
        assertThat(casting(Level.D6).replay(far.with(Cast.BOOST, 1), PASS, 1).outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aLevelWithNoWeightReportsNone() {
        assertThat(casting(Level.D3).replay(PUSH, PASS, 1).values()).doesNotContainKey(Cast.POUNDS);
    }

    @Test
    void onlyARaisedSpellSaysSo() {
        assertThat(casting(Level.D4)
                        .replay(PUSH.with(Cast.BOOST, 2), PASS, 1)
                        .explain()
                        .toString())
                .contains("from d4 to d8");
        assertThat(said(casting(Level.D4).replay(PUSH, PASS, 1))).doesNotContain("cast.raised");
    }

    @Test
    void theSumsBehindABoostAreExplained() {
        assertThat(casting(Level.D4)
                        .replay(PUSH.with(Cast.BOOST, 2), PASS, 1)
                        .explain()
                        .toString())
                .contains(
                        "takes 3 combat actions",
                        "the range in metres from 10 to 20",
                        "the weight in pounds from 20 to 40");
    }
}
