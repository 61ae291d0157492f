package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The lifepath: attempting the next stage, and leaving. */
public final class Course {
    public static final Param<List<String>> CHOOSE = Param.of(
            "choose",
            "The powers to learn on surviving: two of the stage's, or one at stage three. Needed unless leaving.",
            Kind.power().list());

    public static final Param<Boolean> LEAVING =
            Param.flag("leave", "The student quits in place of the attempt, as with the action of that name.");

    private static final int HIGH_SCORE = 9;
    private static final int YEARS = 2;
    private static final int CAPPED_PSI = 15;
    private static final Citation CITED = Headings.INSTITUTE;
    private static final Clause OVER = CITED.reading(
            "institute.course.over",
            "{0} has finished, left or been expelled from the course.",
            "The text has three stages in one stay of two years, and no way back in.");
    private static final Clause LEAVES =
            CITED.text("institute.course.leaves", "{0} leaves the Institute, and keeps what was learned.");
    private static final Clause WRONG_PICKS =
            CITED.text("institute.course.picks", "At stage {1}, {0} must choose {2} of these, with none twice: {3}.");
    private static final Clause SURVIVAL = CITED.reading(
            "institute.course.survival",
            "the Survival roll",
            "The text gives a number and bonuses for each stage; we roll the usual 2D, which must reach it.");
    private static final Clause DIES = CITED.ruled("institute.course.dies", "{0} does not live through stage {1}.");
    private static final Clause EXPELLED = CITED.ruled("institute.course.expelled", "{0} is expelled at stage {1}.");
    private static final Clause LEARNS =
            CITED.text("institute.course.learns", "{0} completes stage {1}, and learns {2}.");
    private static final Citation AWAKENING = Stage.ONE.training();
    private static final Clause PSI_ROLL = AWAKENING.text("institute.course.psi-roll", "the die of the new PSI");
    private static final Clause AWAKENS = AWAKENING.text(
            "institute.course.awakens",
            "{0} now has PSI {1}: the die's {2}, plus {3} as the average of INT and PRE, rounded down.");
    private static final Clause CAPPED = AWAKENING.ruled("institute.course.capped", "The PSI of {0} is cut to {1}.");
    private static final Clause AGES =
            CITED.text("institute.course.ages", "The course takes two years however far it goes, so {0} is aged {1}.");

    static final ActionType<HyperliteSheet> ATTEMPT = ActionType.<HyperliteSheet>builder(
                    "attempt-stage",
                    CITED,
                    "The student rolls 2D for Survival at the next stage, needing 6, 7 or 8, with +1 for each of END and PRE that is 9 or more. A survivor learns the chosen powers. Stage one also gives PSI: the mean of INT and PRE, rounded down, plus 1D.")
            .cost("two years for the whole course, and perhaps the student's life")
            .addOptional(CHOOSE, LEAVING)
            .addRulings(InstituteRulings.PSI_CAP, InstituteRulings.FAILED_SURVIVAL)
            .addReadings(
                    CITED.reading(
                            "institute.reading.survival",
                            "Survival is 2D plus the modifiers, and must reach the stage's number.",
                            "The modifiers reward high scores, and the numbers rise as the stages grow harder."),
                    CITED.reading(
                            "institute.reading.ageing",
                            "The two years are added once, on surviving stage one.",
                            "The text says that this is usually when training counts as begun."))
            .downtime(Timing.LONGER)
            .rule((table, action) -> action.get(LEAVING) ? quit(table.actor()) : undergo(table.actor(), action))
            .build();
    static final ActionType<HyperliteSheet> LEAVE = ActionType.<HyperliteSheet>builder(
                    "leave", CITED, "The student quits for good, at any point, and keeps what was learned.")
            .downtime(Timing.NONE)
            .rule((table, action) -> quit(table.actor()))
            .build();

    private Course() {}

    /** Returns a student's attempt at the next stage, to learn these powers. */
    public static Action<HyperliteSheet> attempt(String student, Named... powers) {
        return ATTEMPT.by(student)
                .with(CHOOSE, Arrays.stream(powers).map(Named::id).toList());
    }

    public static Action<HyperliteSheet> leave(String student) {
        return LEAVE.by(student);
    }

    private static Verdict quit(Creature<HyperliteSheet> student) {
        Traits traits = student.sheet().traits();
        if (traits.courseOver()) {
            return student.refuse(OVER);
        }
        student.note(LEAVES);
        student.set(student.sheet().withTraits(traits.withCourseOver(true)));
        return Outcome.SUCCESS;
    }

    private static Verdict undergo(Creature<HyperliteSheet> student, Action<HyperliteSheet> action) {
        HyperliteSheet sheet = student.sheet();
        Traits traits = sheet.traits();
        if (traits.courseOver() || traits.stage() >= Stage.ALL.size()) {
            return student.refuse(OVER);
        }
        Stage stage = Stage.ALL.get(traits.stage());
        List<String> chosen = action.get(CHOOSE);
        if (chosen.size() != stage.picks()
                || Set.copyOf(chosen).size() < chosen.size()
                || !stage.powers().containsAll(chosen)) {
            return student.refuse(WRONG_PICKS, stage.number(), stage.picks(), stage.powers());
        }
        Formula survival = Attempt.BARE_ROLL
                .plus("END 9+", traits.maxEnd().getOrElse(sheet.end()) >= HIGH_SCORE ? 1 : 0)
                .plus("PRE 9+", traits.presence() >= HIGH_SCORE ? 1 : 0);
        if (!student.check(Check.meet(survival, stage.survival()), SURVIVAL).passes()) {
            boolean dies =
                    student.table().ruling(InstituteRulings.FAILED_SURVIVAL) == InstituteRulings.FailedSurvival.DEATH;
            student.set(sheet.withTraits(dies ? traits.withStatus(Status.DEAD) : traits.withCourseOver(true)));
            student.note(dies ? DIES : EXPELLED, stage.number());
            Wounds.recallIfSpent(student);
            return Outcome.FAILURE;
        }
        student.set(sheet.withTraits((stage.number() == 1 ? awakened(student) : traits).withStage(stage.number())));
        chosen.forEach(power -> student.set(student.sheet().knowing(() -> power)));
        student.note(LEARNS, stage.number(), chosen);
        return Outcome.SUCCESS;
    }

    private static Traits awakened(Creature<HyperliteSheet> student) {
        Traits traits = student.sheet().traits();
        int average = (traits.intelligence() + traits.presence()) / 2;
        int die = student.roll(Dice.die(6), PSI_ROLL);
        int psi = Limits.saturate((long) average + die);
        student.note(AWAKENS, psi, die, average);
        if (psi > CAPPED_PSI && student.table().ruling(InstituteRulings.PSI_CAP) == InstituteRulings.PsiCap.FIFTEEN) {
            psi = CAPPED_PSI;
            student.note(CAPPED, psi);
        }
        int age = Limits.saturate((long) traits.age() + YEARS);
        student.note(AGES, age);
        return traits.withPsi(psi).withAge(age);
    }
}
