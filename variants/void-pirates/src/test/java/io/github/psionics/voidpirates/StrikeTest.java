package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Quantity;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StrikeTest extends Crew {
    private final Action<PirateSheet> strike = scene.rulebook()
            .action("strike", Map.of("attack", "3d6+4", "needs", 15, "amount", "1d8"))
            .by("vex")
            .at("raider");

    @Test
    void armourAndThenAShieldSoakItsDamage() {
        scene = scene.with("raider", gifted());
        play(EnergyManipulation.shield("raider"), 13, 3, 6);
        assertThat(play(strike.with(ActionRoll.ARMOUR, 2), 11, 8).get(Quantity.DAMAGE))
                .isEqualTo(3);
    }

    @Test
    void aSurgeHelpsAnAttackMadeWithItsAttribute() {
        play(MetabolismControl.adrenalineSurge("vex", Attribute.STR), 10, 6);
        assertThat(play(strike.with(Bonuses.ATTRIBUTE, Attribute.AGL), 10).outcome())
                .isEqualTo(Outcome.FAILURE);
        assertThat(play(strike.with(Bonuses.ATTRIBUTE, Attribute.STR), 10, 1).outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void foresightServesOneAttack() {
        play(Precognition.glimpseFuture("vex"), 16, 6);
        assertThat(play(strike.with(ActionRoll.FORESIGHT), 9, 1).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(play(strike.with(ActionRoll.FORESIGHT), 9).outcome()).isEqualTo(Outcome.FAILURE);
    }
}
