package io.github.psionics.voidpirates;

import static io.github.psionics.voidpirates.PirateFields.AGL;
import static io.github.psionics.voidpirates.PirateFields.AGL_MOD;
import static io.github.psionics.voidpirates.PirateFields.HEALING;
import static io.github.psionics.voidpirates.PirateFields.HP;
import static io.github.psionics.voidpirates.PirateFields.STR_MOD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.field.Quantity;
import java.util.List;
import org.junit.jupiter.api.Test;

class MetabolismControlTest extends Crew {
    private final Action<PirateSheet> heal = MetabolismControl.selfHeal("vex");

    MetabolismControlTest() {
        scene = scene.with("vex", gifted().knowing(Talent.METABOLISM_CONTROL, 2).withHp(1));
    }

    @Test
    void healingArrivesOverTheHour() {
        assertThat(play(heal, 11, 11).get(Quantity.HEALED)).isEqualTo(11);
        assertThat(vex(HP)).isEqualTo(1);
        play(Host.waitFor(1_800));
        assertThat(List.of(vex(HP), vex(HEALING))).containsExactly(6, 6);
        play(Host.rest(1_799));
        assertThat(vex(HP)).isEqualTo(11);
        play(Host.waitFor(Limits.SECONDS));
        assertThat(List.of(vex(HP), vex(HEALING))).containsExactly(12, 0);
    }

    @Test
    void anHourOfRoundsLosesNothingToRounding() {
        play(heal, 11, 7);
        assertThat(scene.odds(Plan.<PirateSheet>of(Host.endRound()).repeat(600))
                        .of(HP.of("vex"))
                        .values())
                .containsExactly(8L);
    }

    @Test
    void healingStopsAtTheMaximumAndSoDoesTheHosts() {
        assertThat(play(Host.mend("vex", 15)).get(Quantity.HEALED)).isEqualTo(15);
        play(heal, 11, 12);
        play(Host.waitFor(3_600));
        assertThat(vex(HP)).isEqualTo(20);
        assertThat(play(Host.mend("vex", 15)).get(Quantity.HEALED)).isZero();
    }

    @Test
    void aPartialHealsHalfAndEachHealingArrivesOverItsOwnHour() {
        play(heal, 11, 12);
        play(Host.waitFor(1_800));
        assertThat(play(heal, 10, 9).get(Quantity.HEALED)).isEqualTo(4);
        assertThat(List.of(vex(HP), vex(HEALING))).containsExactly(7, 10);
        play(Host.waitFor(1_800));
        assertThat(List.of(vex(HP), vex(HEALING))).containsExactly(15, 2);
    }

    @Test
    void healsNoOneElse() {
        assertThat(refusal(heal.at("raider"))).isEqualTo("metabolism.only-self");
    }

    @Test
    void aSurgeRaisesTheModifierForItsRounds() {
        play(MetabolismControl.adrenalineSurge("vex", Attribute.AGL), 5, 2);
        assertThat(List.of(vex(AGL), vex(AGL_MOD), vex(STR_MOD))).containsExactly(12, 5, 4);
        assertThat(play(Levitation.levitate("vex"), 12).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(play(Bonuses.by("vex", Bonuses.Purpose.OTHER).with(Bonuses.ATTRIBUTE, Attribute.AGL))
                        .get(Bonuses.BONUS))
                .isEqualTo(1);
        play(Host.waitFor(11));
        assertThat(vex(AGL_MOD)).isEqualTo(5);
        play(Host.waitFor(1));
        assertThat(vex(AGL_MOD)).isEqualTo(4);
    }

    @Test
    void aSurgeHelpsToDodge() {
        train("raider", Talent.TELEKINESIS, 1);
        play(MetabolismControl.adrenalineSurge("vex", Attribute.AGL), 5, 2);
        assertThat(play(Telekinesis.forceStrike("raider").at("vex"), 10, 10).outcome())
                .isEqualTo(Outcome.FAILURE);
    }

    @Test
    void surgesOfDifferentAttributesStandTogether() {
        play(MetabolismControl.adrenalineSurge("vex", Attribute.AGL), 5, 6);
        assertThat(play(MetabolismControl.adrenalineSurge("vex", Attribute.STR), 4, 1)
                        .get(ActionRoll.ROUNDS))
                .isZero();
        assertThat(vex(AGL_MOD)).isEqualTo(5);
        assertThat(play(MetabolismControl.adrenalineSurge("vex", Attribute.STR), 4, 5)
                        .get(ActionRoll.ROUNDS))
                .isEqualTo(2);
        assertThat(List.of(vex(AGL_MOD), vex(STR_MOD))).containsExactly(5, 5);
    }

    @Test
    void aSurgeRaisesOnlyStrengthOrAgility() {
        assertThatThrownBy(() -> MetabolismControl.adrenalineSurge("vex", Attribute.PER))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("boost");
    }

    @Test
    void onlyHealingThatArrivesIsExplained() {
        assertThat(told(Host.waitFor(60))).doesNotContain("regains");
        play(heal, 11, 8);
        assertThat(told(Host.waitFor(1_800))).contains("regains 4 hp, and has 5");
    }
}
