package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.TELEKINESIS;
import static io.github.psionics.mystic.Scenes.chance;
import static io.github.psionics.mystic.Scenes.kira;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.refusal;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class TriggeringEventTest {
    private static final Action<MysticSheet> EVENT = TriggeringEvent.by("kira", 30);

    @Test
    void aRollAtOrUnderTheChanceGivesAnAbilityThatWorksAtOnce() {
        assertThat(with(psion(1)).replay(EVENT, 31).outcome()).isEqualTo(Outcome.FAILURE);
        Result<MysticSheet> woken = with(psion(1)).replay(EVENT, 30, 2);
        assertThat(woken.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(woken.scene().replay(TELEKINESIS, 4).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void heldAndInnateAbilitiesAreRolledAgain() {
        assertThat(kira(with(psion(1).bornWith(Abilities.TELEKINESIS)).replay(EVENT, 1, 1, 2, 3))
                        .abilities()
                        .ids())
                .containsExactly("clairvoyance", "telepathy");
    }

    @Test
    void eachNewAbilityIsEquallyLikely() {
        assertThat(with(psion(1))
                        .odds(EVENT)
                        .chance(ending -> ending.sheet("kira").has(Abilities.HEALING)))
                .isEqualTo(BigFraction.of(3, 110));
    }

    @Test
    void theChanceRunsFromFiveToEighty() {
        assertThat(chance(with(psion(1)), TriggeringEvent.by("kira", 5), Outcome.SUCCESS))
                .isEqualTo(BigFraction.of(1, 20));
        assertThat(chance(with(psion(1)), TriggeringEvent.by("kira", 80), Outcome.SUCCESS))
                .isEqualTo(BigFraction.of(4, 5));
        assertThatThrownBy(() -> TriggeringEvent.by("kira", 4)).hasMessageContaining("5 to 80");
        assertThatThrownBy(() -> TriggeringEvent.by("kira", 81)).hasMessageContaining("5 to 80");
    }

    @Test
    void anAutomaticTriggerNeedsNoChance() {
        Scene<MysticSheet> scene = with(psion(1));
        assertThatThrownBy(() -> scene.replay(TriggeringEvent.by("kira"))).hasMessageStartingWith("chance: missing");
        assertThat(chance(
                        scene.withRulings(MysticRulings.TRIGGER.to(MysticRulings.TriggerRoll.AUTOMATIC)),
                        TriggeringEvent.by("kira"),
                        Outcome.SUCCESS))
                .isEqualTo(BigFraction.ONE);
    }

    @Test
    void onlyAHolderOfTheSkillRolls() {
        assertThat(refusal(with(MysticSheet.BLANK.bornWith(Abilities.EMPATHY)), EVENT))
                .isEqualTo("mystic.trigger.unskilled");
    }

    @Test
    void withEveryAbilityHeldNothingIsGained() {
        Scene<MysticSheet> scene = with(psion(1).knowing(Abilities.STANDARD.toArray(Ability[]::new)));
        assertThat(scene.replay(EVENT, 1).explain().toString()).contains("already has every ability");
        assertThat(chance(scene, EVENT, Outcome.FAILURE)).isEqualTo(BigFraction.ONE);
    }

    @Test
    void theExplanationNamesWhatWasGained() {
        assertThat(with(psion(1)).replay(EVENT, 30, 2).explain().toString()).contains("kira gains telekinesis");
    }
}
