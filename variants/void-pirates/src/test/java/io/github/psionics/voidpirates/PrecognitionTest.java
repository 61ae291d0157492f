package io.github.psionics.voidpirates;

import static io.github.psionics.voidpirates.Bonuses.Purpose.INITIATIVE;
import static io.github.psionics.voidpirates.Bonuses.Purpose.PERCEPTION;
import static io.github.psionics.voidpirates.Bonuses.Purpose.RECON;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrecognitionTest extends Crew {
    private final Action<PirateSheet> glimpse = Precognition.glimpseFuture("vex");

    @Test
    void seesMinutesOutOfCombatAndRoundsInIt() {
        assertThat(play(glimpse, 16, 4).get(Precognition.SECONDS)).isEqualTo(240);
        play(Host.startCombat());
        assertThat(play(glimpse, 16, 4).get(Precognition.SECONDS)).isEqualTo(24);
        assertThat(play(glimpse, 15, 5).get(Precognition.SECONDS)).isEqualTo(12);
    }

    @Test
    void foresightServesTheOneTalentRollThatAsksForIt() {
        Action<PirateSheet> lift = Telekinesis.lift("vex");
        play(glimpse, 16, 4);
        assertThat(Stream.of(lift, lift.with(ActionRoll.FORESIGHT), lift.with(ActionRoll.FORESIGHT))
                        .map(action -> play(action, 10).get(Telekinesis.GRAMS)))
                .containsExactly(3_000L, 5_000L, 3_000L);
    }

    @Test
    void foresightCanGoToInitiativeInstead() {
        play(glimpse, 16, 4);
        assertThat(play(Bonuses.by("vex", INITIATIVE).with(ActionRoll.FORESIGHT))
                        .get(Bonuses.BONUS))
                .isEqualTo(2);
        assertThat(vex(PirateFields.FORESIGHT_BONUS)).isZero();
    }

    @Test
    void foresightEndsWithWhatWasSeen() {
        play(glimpse, 16, 1);
        play(Host.waitFor(59));
        assertThat(vex(PirateFields.FORESIGHT_BONUS)).isEqualTo(2);
        play(Host.waitFor(1));
        assertThat(vex(PirateFields.FORESIGHT_BONUS)).isZero();
    }

    @Test
    void intuitionHelpsPerceptionAndReconForTheScene() {
        play(Precognition.intuition("vex", 12), 7);
        play(Host.endCombat());
        assertThat(Stream.of(PERCEPTION, RECON, INITIATIVE).map(this::bonus)).containsExactly(1L, 1L, 0L);
        assertThat(play(Telepathy.suggestion("vex"), 12).outcome()).isEqualTo(Outcome.PARTIAL);
        play(Host.endScene());
        assertThat(bonus(RECON)).isZero();
    }

    @Test
    void aGlimpseHalvedToNothingGivesNoForesight() {
        assertThat(play(glimpse, 15, 1).get(Precognition.SECONDS)).isZero();
        assertThat(vex(PirateFields.FORESIGHT_BONUS)).isZero();
    }

    @Test
    void foresightCanBeSpentOnADefence() {
        train("raider", Talent.TELEKINESIS, 1);
        Action<PirateSheet> strike = Telekinesis.forceStrike("raider").at("vex");
        play(glimpse, 16, 4);
        assertThat(play(strike, 10, 9, 1).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(play(strike.facing(Precognition.FORESIGHT), 10, 9).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(play(strike.facing(Precognition.FORESIGHT), 10, 9, 1).outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aShorterGlimpseDoesNotCutALongerOne() {
        play(glimpse, 16, 4);
        play(glimpse, 16, 1);
        play(Host.waitFor(239));
        assertThat(vex(PirateFields.FORESIGHT_BONUS)).isEqualTo(2);
    }
}
