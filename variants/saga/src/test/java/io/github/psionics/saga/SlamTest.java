package io.github.psionics.saga;

import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.PRONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource;
import io.github.psionics.saga.action.StandUp;
import io.github.psionics.saga.power.Slam;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlamTest extends Encounter {
    private final Action<SagaSheet> slam = Slam.by("kira").at("guard", "rival");

    @Test
    void oneCheckAndOneDamageRollMeetEachTargetsConstitution() {
        set("rival", CON, 14);
        Result<SagaSheet> result = play(slam, 5, 5, 5, 9);
        assertThat(List.of(guard(HP), of("rival", HP))).containsExactly(11, 16);
        assertThat(List.of(guard(PRONE), of("rival", PRONE))).containsExactly(true, false);
        assertThat(result.get(Quantity.DAMAGE)).isEqualTo(13);
        assertThat(result.outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void withNoOneFelledItIsPartialAndRoundsAsRuled() {
        rule("half-rounding", "up");
        assertThat(outcome(slam, 2, 3, 3, 9)).isEqualTo(PARTIAL);
        assertThat(guard(HP)).isEqualTo(15);
    }

    @Test
    void theProneStandUp() {
        play(slam, 7, 7, 7, 2);
        play(StandUp.by("guard"));
        assertThat(guard(PRONE)).isFalse();
        assertThat(refusal(StandUp.by("guard"))).isEqualTo("stand-up.upright");
    }

    @Test
    void aRepeatedOrUnknownTargetIsBadInputBeforeAnyDieIsAskedFor() {
        assertThat(scene.begin(slam, DiceSource.pausing()).<Boolean>fold(done -> false, waiting -> true))
                .isTrue();
        assertThatThrownBy(() -> scene.begin(slam.at("guard", "rival", "Guard"), DiceSource.pausing()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> scene.begin(slam.at("rival", "gaurd"), DiceSource.pausing()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("gaurd");
    }

    @Test
    void theDamageReportedIsFullForEachOfTheFelled() {
        assertThat(play(slam, 7, 7, 7, 9).get(Quantity.DAMAGE)).isEqualTo(18);
    }
}
