package io.github.psionics.saga;

import static io.github.psionics.Outcome.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.odds.Measure;
import io.github.psionics.saga.power.Disarm;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class DisarmTest extends Encounter {
    private final Action<SagaSheet> disarm = Disarm.by("kira", 9).at("guard");

    @Test
    void theCheckMeetsTheHostsNumberUnscaled() {
        assertThat(scene.odds(disarm).of(Measure.OUTCOME).chanceOf(SUCCESS)).isEqualTo(BigFraction.of(10, 36));
    }

    @Test
    void theWeaponFallsOrFliesToAFreeHand() {
        assertThat(said(peek(disarm, 9))).contains("disarm.falls");
        assertThat(said(peek(disarm.with(Disarm.CATCH), 9))).contains("disarm.caught");
        assertThat(refusal(disarm.with(Disarm.CATCH).with(Disarm.FREE_HAND, false)))
                .isEqualTo("disarm.hands-full");
    }
}
