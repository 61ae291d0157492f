package io.github.psionics.voidpirates;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.voidpirates.PirateFields.DAMPENED;
import static io.github.psionics.voidpirates.PirateFields.LEVITATING;
import static io.github.psionics.voidpirates.PirateFields.STR_MOD;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Quantity;
import org.junit.jupiter.api.Test;

class MindShieldTest extends Crew {
    private final Action<PirateSheet> read = Telepathy.readThoughts("vex").at("raider");
    private final Action<PirateSheet> dampen = MindShield.dampen("vex").at("raider");

    MindShieldTest() {
        scene = scene.with("raider", gifted().knowing(Talent.MIND_SHIELD, 2));
    }

    @Test
    void addsItsSrmAgainstMentalAttacks() {
        assertThat(play(read, 12, 10).outcome()).isEqualTo(FAILURE);
        assertThat(play(read, 13, 10).outcome()).isEqualTo(SUCCESS);
        assertThat(play(Bonuses.by("raider", Bonuses.Purpose.MENTAL_DEFENCE)).get(Bonuses.BONUS))
                .isEqualTo(3);
    }

    @Test
    void isNoHelpAgainstAStrikeOrABolt() {
        assertThat(play(Telekinesis.forceStrike("vex").at("raider"), 10, 10, 1).outcome())
                .isEqualTo(SUCCESS);
        assertThat(play(EnergyManipulation.bolt("vex").at("raider"), 10, 10, 1).outcome())
                .isEqualTo(SUCCESS);
    }

    @Test
    void dampeningMustBeatTheTargetAndMeetTwentyOne() {
        assertThat(play(dampen, 16, 14).outcome()).isEqualTo(FAILURE);
        assertThat(play(dampen, 14, 4).outcome()).isEqualTo(FAILURE);
        assertThat(play(dampen, 15, 4, 1).outcome()).isEqualTo(PARTIAL);
        assertThat(raider(DAMPENED)).isFalse();
        assertThat(play(dampen, 15, 4, 5).get(ActionRoll.ROUNDS)).isEqualTo(2);
    }

    @Test
    void dampeningBarsTalentsForItsRounds() {
        play(dampen, 16, 13, 2);
        play(Host.endRound());
        assertThat(refusal(Telekinesis.lift("raider"))).isEqualTo("talent.dampened");
        play(Host.endRound());
        assertThat(play(Telekinesis.lift("raider"), 10).outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void dampeningSuspendsWhatPsionicsKeepUp() {
        play(EnergyManipulation.shield("raider"), 13, 6, 6);
        play(Levitation.levitate("raider"), 13);
        play(MetabolismControl.adrenalineSurge("raider", Attribute.STR), 10, 6);
        play(dampen, 16, 4, 1);
        assertThat(raider(LEVITATING)).isFalse();
        assertThat(raider(STR_MOD)).isEqualTo(5);
        assertThat(play(read, 10, 10).outcome()).isEqualTo(SUCCESS);
        assertThat(play(Host.harm("raider", 4)).get(Quantity.DAMAGE)).isEqualTo(4);
        play(Host.endRound());
        assertThat(play(Host.harm("raider", 4)).get(Quantity.DAMAGE)).isZero();
    }

    @Test
    void aSheetUnderEffectsSurvivesAsPlainData() {
        play(MetabolismControl.selfHeal("raider"), 13, 5);
        play(dampen, 16, 4, 3);
        Rulebook<PirateSheet> rules = scene.rulebook();
        Object data = rules.sheetKind().write(scene.sheet("raider"), rules);
        assertThat(rules.sheetKind().read(data, rules)).isEqualTo(scene.sheet("raider"));
    }

    @Test
    void theLongerDampeningHoldsAndOutlastsItsMaker() {
        play(dampen, 16, 4, 3);
        play(dampen, 16, 4, 1);
        play(Host.exit("vex"));
        play(Host.waitFor(17));
        assertThat(raider(DAMPENED)).isTrue();
        play(Host.waitFor(1));
        assertThat(raider(DAMPENED)).isFalse();
    }

    @Test
    void aDampenedMindShieldDoesNotOpposeASuggestion() {
        play(dampen, 16, 4, 3);
        assertThat(play(Telepathy.suggestion("vex").at("raider"), 13).outcome()).isEqualTo(SUCCESS);
    }
}
