package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.JUMP_BONUS;
import static io.github.psionics.saga.SagaFields.SPEED_BONUS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.power.Surge;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurgeTest extends Encounter {
    private final Action<SagaSheet> surge = Surge.by("kira");

    @Test
    void theTiersSetTheJumpAndTheSpeed() {
        assertThat(Stream.of(6, 7, 10, 13)
                        .map(total -> reaching(total, surge).sheet("kira"))
                        .map(sheet -> JUMP_BONUS.get(sheet) + "/" + SPEED_BONUS.get(sheet)))
                .containsExactly("0/0", "5/10", "7/20", "10/30");
    }

    @Test
    void lastsUntilThePsionsNextTurnStarts() {
        play(surge, 7);
        play(Host.endTurn("kira"));
        play(Host.startTurn("guard"));
        assertThat(kira(SPEED_BONUS)).isEqualTo(10);
        play(Host.startTurn("kira"));
        assertThat(List.of(kira(SPEED_BONUS), kira(JUMP_BONUS))).containsExactly(0, 0);
    }
}
