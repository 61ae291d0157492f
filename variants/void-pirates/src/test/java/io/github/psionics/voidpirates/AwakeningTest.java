package io.github.psionics.voidpirates;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.voidpirates.PirateFields.INT;
import static io.github.psionics.voidpirates.PirateFields.PSI;
import static io.github.psionics.voidpirates.PirateFields.TALENTS;
import static io.github.psionics.voidpirates.PirateFields.XP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class AwakeningTest extends Crew {
    private final Action<PirateSheet> awaken = Awakening.by("raider");

    @Test
    void anIntelligenceUnderSixteenRollsNothing() {
        set("raider", INT, 15);
        assertThat(play(awaken).outcome()).isEqualTo(FAILURE);
    }

    @Test
    void eighteenShowsNoPotential() {
        set("raider", INT, 16);
        assertThat(play(awaken, 18).outcome()).isEqualTo(FAILURE);
        assertThat(raider(PSI)).isZero();
    }

    @Test
    void nineteenGivesPsiAndTwoFreeTalentsEachOnItsOwnDie() {
        set("raider", INT, 16);
        set("raider", XP, 5);
        assertThat(play(awaken, 19, 14, 1, 10).outcome()).isEqualTo(SUCCESS);
        assertThat(raider(PSI)).isEqualTo(14);
        assertThat(raider(XP)).isEqualTo(5);
        assertThat(raider(TALENTS).toMap()).isEqualTo(Map.of("telepathy", 1, "mind-shield", 1));
        assertThat(refusal(awaken)).isEqualTo("awaken.twice");
    }

    @Test
    void aDuplicateIsRolledAgain() {
        play(awaken.with(Awakening.GRANTED), 9, 3, 3, 3, 4);
        assertThat(raider(TALENTS).toMap()).containsOnlyKeys("telekinesis", "metabolism-control");
    }

    @Test
    void aLaterRiseGivesNoNewCheckButTheGmMayStillAward() {
        play(awaken);
        set("raider", INT, 18);
        assertThat(refusal(awaken)).isEqualTo("awaken.checked");
        assertThat(play(awaken.with(Awakening.GRANTED), 9, 1, 2).outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void theGmMayAllowAChoiceOfTwo() {
        Action<PirateSheet> granted = awaken.with(Awakening.GRANTED);
        assertThat(refusal(granted.with(Awakening.TALENTS, List.of(Talent.EMPATHY, Talent.EMPATHY))))
                .isEqualTo("awaken.not-two");
        assertThat(refusal(granted.with(Awakening.TALENTS, List.of(Talent.EMPATHY))))
                .isEqualTo("awaken.not-two");
        play(granted.with(Awakening.TALENTS, List.of(Talent.EMPATHY, Talent.LEVITATION)), 9);
        assertThat(raider(TALENTS).toMap()).containsOnlyKeys("empathy", "levitation");
    }

    @Test
    void oneInTenAwakensAndEveryTalentIsAsLikely() {
        set("raider", INT, 16);
        assertThat(scene.odds(awaken).of(PSI.of("raider")).atLeast(3)).isEqualTo(BigFraction.of(1, 10));
        for (Talent talent : Talent.values()) {
            assertThat(scene.odds(awaken).of(TALENTS.of("raider")).chance(ranks -> ranks.has(talent.id())))
                    .isEqualTo(BigFraction.of(1, 50));
        }
    }

    @Test
    void bothEndsAreExplained() {
        assertThat(told(awaken)).contains("an INT of 10, and potential needs 16");
        assertThat(told(awaken.with(Awakening.GRANTED), 9, 1, 6))
                .contains("The GM awards", "a PSI of 9, and the talents telepathy and empathy");
    }
}
