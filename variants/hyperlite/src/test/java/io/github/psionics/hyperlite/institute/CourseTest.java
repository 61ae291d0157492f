package io.github.psionics.hyperlite.institute;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.vavr.control.Option;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class CourseTest {
    private final Action<HyperliteSheet> first = Course.attempt("kira", Sense.POWER, Esp.POWER);
    private final Action<HyperliteSheet> second = Course.attempt("kira", Heal.POWER, Attack.POWER);
    private final Action<HyperliteSheet> third = Course.attempt("kira", Teleportation.POWER);
    private final Scene<HyperliteSheet> scene = student(8, 9, 7);

    private static Scene<HyperliteSheet> student(int intelligence, int presence, int end) {
        return Institute.standard()
                .scene()
                .with(
                        "kira",
                        fresh(Traits.builder().intelligence(intelligence).presence(presence))
                                .with(Ability.END, end));
    }

    private BigFraction graduation(Scene<HyperliteSheet> start) {
        return start.odds(Plan.of(first, second, third))
                .of(HyperliteFields.STAGE.of("kira"))
                .chanceOf(3);
    }

    @Test
    void theWholeCourseGivesPsiFivePowersAndTwoYears() {
        Scene<HyperliteSheet> awakened = scene.replay(first, 3, 2, 3).scene();
        assertThat(success(awakened, Sense.by("kira", Range.FAR))).isEqualTo(BigFraction.of(5, 8));
        Result<HyperliteSheet> done = awakened.replay(second, 3, 3).scene().replay(third, 3, 4);
        Traits traits = kira(done).traits();
        assertThat(List.of(traits.psi(), traits.age(), traits.stage())).containsExactly(11, 20, 3);
        assertThat(traits.powers().toMap()).containsOnlyKeys("sense", "esp", "heal", "attack", "teleportation");
        assertThat(refusal(done.scene(), third)).isEqualTo("institute.course.over");
    }

    @Test
    void endAndPresenceOfNineEachAddOne() {
        assertThat(graduation(student(8, 8, 8))).isEqualTo(BigFraction.of(26 * 21 * 15, 46_656));
        assertThat(graduation(student(8, 9, 8))).isEqualTo(BigFraction.of(30 * 26 * 21, 46_656));
        assertThat(graduation(student(8, 9, 9))).isEqualTo(BigFraction.of(33 * 30 * 26, 46_656));
    }

    @Test
    void failureKillsUnlessRuledToExpel() {
        Traits dead = kira(scene.replay(first, 2, 2)).traits();
        assertThat(dead).isEqualTo(scene.sheet("kira").traits().withStatus(Status.DEAD));
        Result<HyperliteSheet> expelled = scene.withRulings(
                        InstituteRulings.FAILED_SURVIVAL.to(InstituteRulings.FailedSurvival.EXPELLED))
                .replay(first, 2, 2);
        assertThat(kira(expelled).isDead()).isFalse();
        assertThat(refusal(expelled.scene(), first)).isEqualTo("institute.course.over");
    }

    @Test
    void psiPassesFifteenUnlessCapped() {
        assertThat(kira(student(12, 12, 7).replay(first, 6, 6, 6)).traits().psi())
                .isEqualTo(18);
        assertThat(kira(student(12, 12, 7)
                                .withRulings(InstituteRulings.PSI_CAP.toNamed("15"))
                                .replay(first, 6, 6, 6))
                        .traits()
                        .psi())
                .isEqualTo(15);
    }

    @Test
    void picksAreTheStagesOwnAndTheRightNumber() {
        assertThat(refusal(scene, second)).isEqualTo("institute.course.picks");
        assertThat(refusal(scene, Course.attempt("kira", Sense.POWER))).isEqualTo("institute.course.picks");
        assertThat(refusal(scene, Course.attempt("kira", Sense.POWER, Sense.POWER)))
                .isEqualTo("institute.course.picks");
        Scene<HyperliteSheet> senior = scene.with("kira", fresh(Traits.builder().stage(2)));
        assertThat(refusal(senior, Course.attempt("kira", Teleportation.POWER, HyperCognizance.POWER)))
                .isEqualTo("institute.course.picks");
    }

    @Test
    void leavingBeforeStageOneCostsNoYears() {
        Result<HyperliteSheet> left = scene.replay(Course.leave("kira"));
        assertThat(kira(left).traits().age()).isEqualTo(18);
        assertThat(refusal(left.scene(), first)).isEqualTo("institute.course.over");
    }

    @Test
    void leavingAsAFlagOfTheAttemptRollsNothingAndNeedsNoPicks() {
        HyperliteSheet left = kira(scene.replay(Course.leave("kira")));
        assertThat(kira(scene.replay(Course.ATTEMPT.by("kira").with(Course.LEAVING))))
                .isEqualTo(left);
        assertThat(kira(scene.replay(first.with(Course.LEAVING)))).isEqualTo(left);
    }

    @Test
    void anAttemptWithoutPicksIsBadInput() {
        assertThatThrownBy(() -> scene.replay(Course.ATTEMPT.by("kira"), 6, 6, 6))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("choose");
    }

    @Test
    void eachEndOfAStageIsExplained() {
        assertThat(scene.replay(first, 3, 2, 3).explain().toString())
                .contains("now has PSI 11", "aged 20", "completes stage 1");
        assertThat(told(scene.replay(first, 2, 2))).contains("institute.course.dies");
    }

    @Test
    void aStudentWhoDiesIsNoLongerAstral() {
        assertThat(kira(scene.with("kira", scene.sheet("kira").withAstral(true)).replay(first, 2, 2))
                        .astral())
                .isFalse();
    }

    @Test
    void survivalReadsTheEndScoreAndNotWhatIsLeft() {
        assertThat(graduation(scene.with("kira", HyperliteFields.MAX_END.set(scene.sheet("kira"), Option.some(9)))))
                .isEqualTo(graduation(student(8, 9, 9)));
        assertThat(graduation(scene.with(
                        "kira", HyperliteFields.MAX_END.set(student(8, 9, 12).sheet("kira"), Option.some(8)))))
                .isEqualTo(graduation(student(8, 9, 8)));
    }

    @Test
    void stageOneShowsTheSumOfPsiAndDoesNotEndTheCourse() {
        assertThat(scene.replay(first, 3, 2, 3).explain().toString())
                .contains("the die's 3, plus 8")
                .doesNotContain("leaves");
    }

    @Test
    void noOneLeavesTwice() {
        assertThat(refusal(scene.replay(Course.leave("kira")).scene(), Course.leave("kira")))
                .isEqualTo("institute.course.over");
    }
}
