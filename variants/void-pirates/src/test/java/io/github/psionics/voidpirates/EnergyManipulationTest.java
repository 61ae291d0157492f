package io.github.psionics.voidpirates;

import static io.github.psionics.field.Quantity.DAMAGE;
import static io.github.psionics.voidpirates.PirateFields.HP;
import static io.github.psionics.voidpirates.PirateFields.LEVITATING;
import static io.github.psionics.voidpirates.PirateFields.SHIELD;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnergyManipulationTest extends Crew {
    private final Action<PirateSheet> shield = EnergyManipulation.shield("vex");
    private final Action<PirateSheet> bolt = EnergyManipulation.bolt("vex").at("raider");

    @Test
    void theShieldIsAPoolOfADieForEachRank() {
        train("vex", Talent.ENERGY_MANIPULATION, 2);
        assertThat(play(shield, 11, 9, 3).get(EnergyManipulation.ABSORBS)).isEqualTo(9);
        Result<PirateSheet> first = play(Host.harm("vex", 5));
        assertThat(first.get(DAMAGE)).isZero();
        assertThat(first.started()).isEmpty();
        assertThat(play(Host.harm("vex", 6)).get(DAMAGE)).isEqualTo(2);
        assertThat(List.of(vex(HP), vex(SHIELD))).containsExactly(18, 0);
    }

    @Test
    void aWornShieldKeepsItsTime() {
        play(shield, 13, 6, 2);
        play(Host.endRound());
        play(Host.harm("vex", 1));
        assertThat(vex(SHIELD)).isEqualTo(5);
        play(Host.endRound());
        assertThat(vex(SHIELD)).isZero();
    }

    @Test
    void aPartialHalvesTheStrengthAloneAndTakesOverWhenTheStrongerShieldEnds() {
        play(shield, 13, 6, 2);
        assertThat(play(shield, 12, 5, 5).get(ActionRoll.ROUNDS)).isEqualTo(5);
        assertThat(vex(SHIELD)).isEqualTo(6);
        Result<PirateSheet> weakened = play(Host.waitFor(12));
        assertThat(vex(SHIELD)).isEqualTo(2);
        assertThat(weakened.summary().toString()).contains("one shielded effect ends on vex, and another remains");
        assertThat(weakened.explain().toString()).contains("shielded 6 ends on vex, who still bears another");
        assertThat(weakened.viewFor("raider").expired()).isEmpty();
        assertThat(play(Host.waitFor(18)).summary().toString()).contains("; shielded ends on vex");
    }

    @Test
    void theBoltIsOneDieAtAnyRank() {
        train("vex", Talent.ENERGY_MANIPULATION, 5);
        assertThat(scene.odds(bolt).of(DAMAGE).values()).containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L);
    }

    @Test
    void theIgnoredHalfOfArmourRoundsDown() {
        Result<PirateSheet> hit = play(bolt.with(ActionRoll.ARMOUR, 5), 10, 5, 6);
        assertThat(List.of(hit.get(ActionRoll.ARMOUR_MET), hit.get(DAMAGE))).containsExactly(3L, 3L);
    }

    @Test
    void aBoltIgnoresHalfOfAShieldAndAStrikeNone() {
        scene = scene.with("raider", gifted());
        play(shield.by("raider"), 13, 6, 6);
        assertThat(play(bolt, 10, 5, 5).get(DAMAGE)).isEqualTo(2);
        assertThat(play(Telekinesis.forceStrike("vex").at("raider"), 10, 5, 3).get(DAMAGE))
                .isZero();
        assertThat(raider(SHIELD)).isZero();
    }

    @Test
    void aWideMarginStrengthensTheBoltUnderTheOptionalRule() {
        rule(PirateRulings.EFFECT_MARGIN.to(PirateRulings.EffectMargin.ON));
        assertThat(play(bolt, 10, 8, 12).get(DAMAGE)).isEqualTo(12);
    }

    @Test
    void wearingAShieldDownIsExplainedAndLeavesOtherEffectsAlone() {
        assertThat(told(Host.harm("vex", 1))).doesNotContain("absorbs");
        play(Levitation.levitate("vex"), 13);
        play(shield, 13, 6, 2);
        assertThat(told(Host.harm("vex", 2))).contains("absorbs 2 damage, and has 4 left");
        assertThat(vex(LEVITATING)).isTrue();
    }

    @Test
    void aShieldHalvedToNothingLeavesTheOldOne() {
        play(shield, 13, 6, 2);
        play(shield, 12, 1, 5);
        assertThat(vex(SHIELD)).isEqualTo(6);
    }

    @Test
    void twoShieldsWearDownTogetherAndDoNotAddUp() {
        play(shield, 13, 6, 1);
        play(shield, 13, 4, 6);
        assertThat(play(Host.harm("vex", 3)).get(DAMAGE)).isZero();
        assertThat(scene.replay(Host.harm("vex", 2)).expired()).isEmpty();
        assertThat(scene.replay(Host.harm("vex", 5)).get(DAMAGE)).isEqualTo(2);
        play(Host.endRound());
        assertThat(vex(SHIELD)).isEqualTo(1);
    }

    @Test
    void itsSentencesAreRightForOnePoint() {
        set("raider", PirateFields.HP, 2);
        assertThat(told(EnergyManipulation.bolt("vex").at("raider").with(ActionRoll.ARMOUR, 1), 12, 4, 2))
                .contains("A protection of 1 counts as 1 for raider", "takes 1 damage, and has 1 hp.");
        assertThat(told(Host.mend("raider", 1))).contains("regains 1 hp, and has 2.");
    }
}
