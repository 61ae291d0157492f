package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Host;
import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import io.github.psionics.odds.Budget;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A unit of the budget stands for eight bytes kept, so the units charged must keep up with what sheets bear. */
class WorkMeterTest {
    private static final int STATES = 2_000;
    private static final Plan<ToySheet> WEARING =
            Plan.<ToySheet>of(Host.waitFor(1)).repeat(STATES);

    private static void answer(ToySheet sheet, long work) {
        Toy.DUEL.with("kira", sheet).odds(WEARING).withBudget(Budget.of(work)).of(ToySheet.HP.of("kira"));
    }

    private static ToySheet bearing(int effects) {
        return ToySheet.BLANK.withEffects(
                Effects.of(Collections.nCopies(effects, Toy.BRAVE.lasting(Duration.seconds(86_400)))));
    }

    @Test
    void everyEffectThatAStateKeepsIsChargedFor() {
        // An effect and its duration are 60 bytes.
        long bytes = STATES * 300L * 60;
        answer(bearing(1), bytes / 8);
        assertThatThrownBy(() -> answer(bearing(300), bytes / 8)).isInstanceOf(LimitException.class);
    }

    @Test
    void longListsOnASheetAreChargedFor() {
        ToySheet learned = Toy.RULES
                .sheet(Map.of("profile", Map.of("known", Collections.nCopies(5_000, "zap"))))
                .withEffects(bearing(1).effects());
        assertThatThrownBy(() -> answer(learned, STATES * 1_000L)).isInstanceOf(LimitException.class);
        answer(bearing(1), STATES * 1_000L);
    }
}
