package io.github.psionics.voidpirates;

import static io.github.psionics.field.Quantity.DAMAGE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TelekinesisTest extends Crew {
    private final Action<PirateSheet> strike = Telekinesis.forceStrike("vex").at("raider");

    private long lifts(int roll) {
        return play(Telekinesis.lift("vex"), roll).get(Telekinesis.GRAMS);
    }

    @Test
    void liftsItsMarginAndAKilogramAtLeast() {
        assertThat(Stream.of(12, 8, 7, 6, 5).map(this::lifts)).containsExactly(5_000L, 1_000L, 1_000L, 500L, 0L);
    }

    @Test
    void theLiteralMarginIsNeverNegative() {
        rule(PirateRulings.LIFT_MINIMUM.to(PirateRulings.LiftMinimum.MARGIN));
        assertThat(Stream.of(12, 8, 7, 6).map(this::lifts)).containsExactly(5_000L, 1_000L, 0L, 0L);
    }

    @Test
    void aStrikeDealsADieForEachRankAgainstAgility() {
        train("vex", Talent.TELEKINESIS, 2);
        assertThat(play(strike, 17, 4, 12).faces()).hasSize(3 + 3 + 2);
        assertThat(raider(PirateFields.HP)).isEqualTo(8);
        set("raider", PirateFields.AGL, 18);
        assertThat(play(strike, 10, 11).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void armourComesOffAStrikeInFull() {
        assertThat(play(strike.with(ActionRoll.ARMOUR, 3), 10, 4, 5).get(DAMAGE))
                .isEqualTo(2);
        assertThat(play(strike.with(ActionRoll.ARMOUR, 9), 10, 4, 5).get(DAMAGE))
                .isZero();
    }

    @Test
    void aPartialStrikeIsHalvedRoundingDown() {
        assertThat(play(strike.with(ActionRoll.TN, 16), 10, 4, 5).get(DAMAGE)).isEqualTo(2);
    }

    @Test
    void theOptionalRuleAddsADieForEachFullThreeButNoKilograms() {
        set("raider", PirateFields.HP, 99);
        rule(PirateRulings.EFFECT_MARGIN.to(PirateRulings.EffectMargin.ON));
        assertThat(play(strike, 10, 9, 6).faces()).hasSize(6 + 1);
        assertThat(play(strike, 10, 8, 6).faces()).hasSize(6 + 2);
        assertThat(play(strike, 10, 5, 6).faces()).hasSize(6 + 3);
        assertThat(play(strike.with(ActionRoll.TN, 12), 10, 3, 6).faces()).hasSize(6 + 2);
        assertThat(play(strike, 10, 11).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(lifts(13)).isEqualTo(6_000);
    }

    @Test
    void underTheOptionalRuleALeadOfOneHitsAndOnlyAFullThreeIsCalledStronger() {
        rule(PirateRulings.EFFECT_MARGIN.to(PirateRulings.EffectMargin.ON));
        Result<PirateSheet> narrow = play(strike, 10, 10, 4);
        assertThat(narrow.get(DAMAGE)).isEqualTo(4);
        assertThat(narrow.explain().toString()).doesNotContain("A margin of");
        assertThat(told(strike, 10, 5, 6)).contains("A margin of 6 gives vex another 2d6");
    }

    @Test
    void armourIsMentionedOnlyWhenWorn() {
        assertThat(told(strike.with(ActionRoll.ARMOUR, 3), 10, 4, 5))
                .contains("stops 3 damage", "takes 2 damage, and has 18 hp");
        assertThat(play(strike, 10, 4, 5).values()).doesNotContainKey(ActionRoll.ARMOUR_MET);
    }
}
