package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.DEX;
import static io.github.psionics.saga.SagaFields.DEX_MOD;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static io.github.psionics.saga.SagaFields.STR_MOD;
import static io.github.psionics.saga.SagaFields.SUITE;
import static io.github.psionics.saga.SagaFields.UNLIVING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.saga.power.AugmentOrganism;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Surge;
import java.util.List;
import org.junit.jupiter.api.Test;

class AugmentOrganismTest extends Encounter {
    private final Action<SagaSheet> dex =
            AugmentOrganism.by("kira", Attribute.DEX).at("guard");

    @Test
    void raisesTheModifierNotTheScoreAndStrainsTheTarget() {
        assertThat(peek(dex, 9).outcome()).isEqualTo(FAILURE);
        play(dex.with(Aim.DISTANCE, 50_000), 10);
        assertThat(List.of(guard(DEX), guard(DEX_MOD), guard(STRAIN), kira(STRAIN)))
                .containsExactly(10, 1, 1, 0);
        assertThat(outcome(Lightning.by("kira").at("guard"), 7, 7, 10)).isEqualTo(PARTIAL);
    }

    @Test
    void twoAtOnceFromAnyCastersEachOnItsOwnClock() {
        set("kira", SUITE, List.of("augment-organism", "augment-organism"));
        play(dex, 10);
        play(Host.waitFor(100));
        play(dex.by("rival"), 10);
        play(Host.waitFor(199));
        assertThat(guard(DEX_MOD)).isEqualTo(2);
        assertThat(refusal(dex)).isEqualTo("augment.full");
        play(Host.waitFor(1));
        play(AugmentOrganism.by("kira", Attribute.STR).at("guard"), 10);
        assertThat(List.of(guard(DEX_MOD), guard(STR_MOD), guard(STRAIN))).containsExactly(1, 1, 3);
    }

    @Test
    void needsALivingCreatureInSight() {
        assertThat(refusal(dex.with(Aim.LINE_OF_SIGHT, false))).isEqualTo("aim.sight");
        set("guard", UNLIVING, true);
        assertThat(refusal(dex)).isEqualTo("target.not-alive");
    }

    @Test
    void raisesOnlyStrengthOrDexterity() {
        assertThatThrownBy(() -> AugmentOrganism.by("kira", Attribute.WIS))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("attribute");
    }

    @Test
    void otherEffectsDoNotCountTowardTheTwo() {
        play(Surge.by("rival"), 7);
        play(BattleStrike.by("rival"), 7);
        assertThat(outcome(dex.at("rival"), 10)).isEqualTo(SUCCESS);
    }
}
