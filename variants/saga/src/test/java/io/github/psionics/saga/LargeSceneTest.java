package io.github.psionics.saga;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Host;
import io.github.psionics.Scene;
import io.github.psionics.saga.power.InvincibleStand;
import io.github.psionics.saga.power.Rage;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large scene skips the search for effects that wait on another's turn, so each size must end them alike. */
class LargeSceneTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 8, 9, 40})
    void anEffectEndsOnTheTurnsThatItWaitsOn(int size) {
        Scene<SagaSheet> standing =
                crowd(size).replay(InvincibleStand.by("kira").at("ally"), 5, 5).scene();

        for (Scene<SagaSheet> scene : List.of(standing, standing.with("latecomer", SagaSheet.BLANK))) {
            Scene<SagaSheet> oneTurnOn = scene.replay(Host.endTurn("kira")).scene();
            assertThat(oneTurnOn.sheet("ally").hp()).isEqualTo(-5);
            assertThat(oneTurnOn.replay(Host.endTurn("kira"), 20).sheet("ally").hp())
                    .isEqualTo(1);
            assertThat(oneTurnOn.replay(Host.exit("kira"), 1).sheet("ally").status())
                    .isEqualTo(Status.DEAD);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 40})
    void aCreaturesOwnTurnEndsItsOwnEffects(int size) {
        Scene<SagaSheet> raging = crowd(size).replay(Rage.by("kira"), 4, 4).scene();

        assertThat(raging.replay(Host.endTurn("ally")).expired()).isEmpty();
        assertThat(raging.replay(Host.endTurn("kira")).expired()).hasSize(1);
    }

    private static Scene<SagaSheet> crowd(int size) {
        SagaSheet kira = SagaSheet.of(Traits.builder().psicraft(1).build()).knowing(InvincibleStand.POWER, Rage.POWER);
        Scene<SagaSheet> scene = Saga.standard().scene().with("kira", kira).with("ally", SagaSheet.BLANK.withHp(-5));
        for (int extra = 2; extra < size; extra++) {
            scene = scene.with("extra " + extra, SagaSheet.BLANK);
        }
        return scene;
    }
}
