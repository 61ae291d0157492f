package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import org.junit.jupiter.api.Test;

class DownTest extends Crew {
    @Test
    void atZeroAPsionUsesNoTalentButItsBonusesCanBeAskedFor() {
        set("vex", PirateFields.HP, 1);
        assertThat(play(Telekinesis.lift("vex"), 10).outcome()).isEqualTo(Outcome.SUCCESS);
        set("vex", PirateFields.HP, 0);
        assertThat(refusal(Telekinesis.lift("vex"))).isEqualTo("core.actor.down");
        assertThat(bonus(Bonuses.Purpose.MENTAL_DEFENCE)).isEqualTo(1);
    }

    @Test
    void theDownedNeitherDodgeNorResistButTheirMindsStillOppose() {
        set("raider", PirateFields.HP, 0);
        assertThat(play(Telekinesis.forceStrike("vex").at("raider"), 4, 5).get(Quantity.DAMAGE))
                .isEqualTo(5);
        assertThat(play(EnergyManipulation.bolt("vex").at("raider"), 3).outcome())
                .isEqualTo(Outcome.FUMBLE);
        assertThat(play(Telepathy.readThoughts("vex").at("raider"), 7).outcome())
                .isEqualTo(Outcome.SUCCESS);
        assertThat(play(MindShield.dampen("vex").at("raider"), 16, 17).outcome())
                .isEqualTo(Outcome.FAILURE);
        rule(PirateRulings.EFFECT_MARGIN.to(PirateRulings.EffectMargin.ON));
        assertThat(play(EnergyManipulation.bolt("vex").at("raider"), 17, 6).faces())
                .hasSize(3 + 1);
    }

    @Test
    void levitationOutlastsRoundsAndACombatButNotItsOwner() {
        play(Host.startCombat());
        play(Levitation.levitate("vex"), 13);
        play(Host.waitFor(600));
        play(Host.endCombat());
        assertThat(vex(PirateFields.LEVITATING)).isTrue();
        play(Host.harm("vex", 20));
        play(Host.mend("vex", 20));
        assertThat(vex(PirateFields.LEVITATING)).isFalse();
    }

    @Test
    void healingUnderWayRaisesTheFallen() {
        play(MetabolismControl.selfHeal("vex"), 13, 6);
        play(Host.harm("vex", 22));
        play(Host.waitFor(3_600));
        assertThat(vex(PirateFields.HP)).isEqualTo(4);
    }

    @Test
    void levitationFromAnOldSaveEndsWhenItsOwnerIsDown() {
        PirateSheet old =
                gifted().withEffects(Effects.NONE.plus(PirateEffects.LEVITATING.lasting(Duration.untilSceneEnds())));
        scene = scene.with("vex", scene.rulebook().hostRules().upgrade(old, "vex", 1));
        assertThat(vex(PirateFields.LEVITATING)).isTrue();
        play(Host.harm("vex", 20));
        assertThat(vex(PirateFields.LEVITATING)).isFalse();
    }
}
