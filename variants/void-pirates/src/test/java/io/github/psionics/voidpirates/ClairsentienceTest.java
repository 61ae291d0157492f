package io.github.psionics.voidpirates;

import static io.github.psionics.voidpirates.Bonuses.Purpose.INITIATIVE;
import static io.github.psionics.voidpirates.Bonuses.Purpose.PERCEPTION;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClairsentienceTest extends Crew {
    private final Action<PirateSheet> sense = Clairsentience.dangerSense("vex");

    @Test
    void remoteViewingMeetsTheGmsTn() {
        assertThat(play(Clairsentience.remoteViewing("vex", 20), 15).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(play(Clairsentience.remoteViewing("vex", 24), 15).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void dangerSenseServesOneInitiativeRollAndDoesNotStack() {
        play(sense, 7);
        play(sense, 7);
        play(Host.startCombat());
        assertThat(Stream.of(PERCEPTION, INITIATIVE, INITIATIVE).map(this::bonus))
                .containsExactly(0L, 2L, 0L);
    }

    @Test
    void aPartialGivesHalfWhichLapsesWithTheScene() {
        play(sense, 6);
        assertThat(vex(PirateFields.INITIATIVE_BONUS)).isEqualTo(1);
        play(Host.endScene());
        assertThat(bonus(INITIATIVE)).isZero();
    }

    @Test
    void dangerIsSensedOnlyBeforeCombat() {
        play(Host.startCombat());
        assertThat(refusal(sense)).isEqualTo("clairsentience.too-late");
    }

    @Test
    void aPartialDoesNotWeakenAFullWarning() {
        play(sense, 7);
        play(sense, 6);
        assertThat(bonus(INITIATIVE)).isEqualTo(2);
    }
}
