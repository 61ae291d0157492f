package io.github.psionics.voidpirates;

import static io.github.psionics.voidpirates.Bonuses.Purpose.AGAINST_DECEPTION;
import static io.github.psionics.voidpirates.Bonuses.Purpose.AGAINST_INTIMIDATE;
import static io.github.psionics.voidpirates.Bonuses.Purpose.OTHER;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EmpathyTest extends Crew {
    private final Action<PirateSheet> sense = Empathy.senseEmotions("vex").at("raider");

    @Test
    void sensingIsRoutineUnlessResisted() {
        assertThat(play(sense.with(ActionRoll.MODIFIER, -1), 4).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(play(sense.with(ActionRoll.MODIFIER, -2), 4).outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(play(sense.with(Empathy.RESISTS), 10, 11).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void helpsAgainstTwoSkillsForTheScene() {
        play(sense, 10);
        assertThat(Stream.of(AGAINST_DECEPTION, AGAINST_INTIMIDATE, OTHER).map(this::bonus))
                .containsExactly(2L, 2L, 0L);
        play(Host.endScene());
        assertThat(bonus(AGAINST_DECEPTION)).isZero();
    }

    @Test
    void calmsOrEnrages() {
        assertThat(play(Empathy.projectEmotion("vex", Empathy.Emotion.CALM).at("raider"), 13, 5)
                        .explain()
                        .toString())
                .contains("raider grows calm");
        assertThat(play(Empathy.projectEmotion("vex", Empathy.Emotion.ENRAGE).at("raider"), 13, 5)
                        .explain()
                        .toString())
                .contains("raider flies into a rage");
    }

    @Test
    void aRulingSaysWhichSideOfTheContestItHelps() {
        play(sense, 10);
        assertThat(Stream.of(Bonuses.Purpose.DECEPTION, AGAINST_DECEPTION).map(this::bonus))
                .containsExactly(0L, 2L);
        rule(PirateRulings.EMPATHY_BONUS.to(PirateRulings.EmpathyBonus.USING));
        assertThat(Stream.of(Bonuses.Purpose.INTIMIDATE, AGAINST_INTIMIDATE).map(this::bonus))
                .containsExactly(2L, 0L);
        rule(PirateRulings.EMPATHY_BONUS.to(PirateRulings.EmpathyBonus.BOTH));
        assertThat(Stream.of(Bonuses.Purpose.DECEPTION, AGAINST_DECEPTION).map(this::bonus))
                .containsExactly(2L, 2L);
    }
}
