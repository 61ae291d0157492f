package io.github.psionics.saga;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Tactic;
import io.github.psionics.play.Policy;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Rebuke;
import java.util.List;
import org.junit.jupiter.api.Test;

class WholeFightTest {
    private static final Fight<SagaSheet> DUEL = Fight.<SagaSheet>of("us", "a")
            .against("them", "b")
            .inOrder("a", "b")
            .withTactics("b");
    private static final SagaSheet PSION =
            SagaSheet.of(Traits.builder().psicraft(0).build());

    private static List<Result<SagaSheet>> play(SagaSheet own, Fight<SagaSheet> fight, int... faces) {
        Scene<SagaSheet> scene = Saga.standard().scene().with("a", own).with("b", PSION.knowing(Rebuke.POWER));
        return scene.play(fight.plan(), ScriptedDice.faces(faces), Policy.defaults())
                .results();
    }

    @Test
    void aPsionWithNoTacticsKeepsUpCrush() {
        assertThat(play(PSION.knowing(Crush.POWER), DUEL.forRounds(2), 3, 4, 1, 20, 3, 4, 1, 20))
                .extracting(result -> result.action().type().id())
                .containsSubsequence("crush", "maintain");
    }

    @Test
    void aCreatorRebukesBackThoughItsTacticNamesItsTarget() {
        Fight<SagaSheet> fight = DUEL.withTactics(
                        "a", Tactic.of(Lightning.by("a").at("b")))
                .withReactions("us", Rebuke.POWER)
                .withReactions("them", Rebuke.POWER);
        SagaSheet after = play(PSION.knowing(Lightning.POWER, Rebuke.POWER), fight, 3, 4, 5, 5, 5, 5)
                .get(1)
                .sheet("a");
        assertThat(after.suite().spent()).containsExactly("lightning", "rebuke");
        assertThat(after.hp()).isEqualTo(20);
    }
}
