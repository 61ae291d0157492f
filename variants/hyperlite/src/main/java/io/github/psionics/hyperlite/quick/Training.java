package io.github.psionics.hyperlite.quick;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.Arrays;
import java.util.List;

/** Starts and stops training, which lends +1 for as long as it goes on. {@link Dedication} makes the gain last. */
public final class Training {
    public static final Param<List<String>> POWERS = Param.of(
            "powers",
            "The one or two powers to train, in place of any in training now.",
            Kind.power().list());

    static final Citation CITED = QuickRulings.PRESENT_PSI.citation();

    static final Message PSI = Message.word("PSI");

    private static final Clause FOCUSED = CITED.reading(
            "quick.training.focus",
            "PSI and powers cannot be in training together; one must be stopped first.",
            "Training PSI is said to take all of a character's attention.");
    private static final Clause TWO_POWERS = CITED.reading(
            "quick.training.two",
            "Training takes one power, or two different ones.",
            "The text speaks of choosing two powers, and gives each a single +1.");
    private static final Clause UNOWNED =
            CITED.text("quick.training.unowned", "{0} lacks {1}, and training gives no new power.");
    static final Clause IDLE = CITED.reading(
            "quick.training.idle",
            "{0} is training nothing.",
            "The text gives the +1 and the yearly roll only to what is in training.");
    static final Clause CAPPED = CITED.text("quick.training.capped", "{0} gains nothing, since PSI never passes {1}.");
    private static final Clause STOPPED =
            CITED.text("quick.training.stopped", "{0} stops training, and loses its temporary +1.");
    private static final Clause LENT =
            CITED.text("quick.training.lent", "{0} counts {1} one higher while the training goes on.");
    private static final Clause NO_PSI = CITED.reading(
            "quick.training.no-psi",
            "{0} has no PSI.",
            "Training improves a talent, and the text gives no way to gain one later.");
    private static final Requirement<HyperliteSheet> PSION =
            Requirement.of(sheet -> sheet.traits().psi() > 0, Guards::asPsion, NO_PSI);

    static final ActionType<HyperliteSheet> TRAIN_POWERS = Attempt.define("train-powers", CITED, Training::trainPowers)
            .summary("Up to two of the psion's powers count 1 higher at once, for as long as they are trained.")
            .addRequired(POWERS)
            .addReadings(FOCUSED, TWO_POWERS)
            .downtime(Timing.NONE)
            .addRequirements(PSION)
            .refusing(FOCUSED, (psion, action) -> psion.sheet().traits().trainingPsi())
            .refusing(TWO_POWERS, (psion, action) -> !areOneOrTwo(action.get(POWERS)))
            .build();
    static final ActionType<HyperliteSheet> TRAIN_PSI = Attempt.define("train-psi", CITED, Training::trainPsi)
            .summary("PSI counts 1 higher at once, up to 15, for as long as it is trained.")
            .addReadings(FOCUSED)
            .downtime(Timing.NONE)
            .addRequirements(PSION)
            .refusing(
                    FOCUSED,
                    (psion, action) -> !psion.sheet().traits().training().isEmpty())
            .build();
    static final ActionType<HyperliteSheet> STOP = Attempt.define("stop-training", CITED, Training::stopTraining)
            .summary("All training ends, and its temporary +1 with it.")
            .downtime(Timing.NONE)
            .build();

    private Training() {}

    /** Returns a psion's start on training one or two powers. */
    public static Action<HyperliteSheet> powers(String psion, Named... powers) {
        return TRAIN_POWERS
                .by(psion)
                .with(POWERS, Arrays.stream(powers).map(Named::id).toList());
    }

    public static Action<HyperliteSheet> psi(String psion) {
        return TRAIN_PSI.by(psion);
    }

    public static Action<HyperliteSheet> stop(String psion) {
        return STOP.by(psion);
    }

    /** Returns the sheet with any powers that the action sets out to train. */
    static HyperliteSheet withPowersOf(Action<HyperliteSheet> action, HyperliteSheet sheet) {
        HyperliteSheet able = sheet;
        for (String power : action.find(POWERS).getOrElse(List.of())) {
            able = able.knowing(() -> power);
        }
        return able;
    }

    private static boolean areOneOrTwo(List<String> powers) {
        return powers.size() == 1 || (powers.size() == 2 && !powers.get(0).equals(powers.get(1)));
    }

    private static Verdict trainPowers(Attempt attempt) {
        List<String> powers = attempt.get(POWERS);
        for (String power : powers) {
            if (attempt.sheet().rank(power) == 0) {
                return attempt.refuse(UNOWNED, Message.word(power));
            }
        }
        attempt.setTraits(attempt.traits().withTraining(powers));
        powers.forEach(power -> attempt.actor().note(LENT, Message.word(power)));
        return Outcome.SUCCESS;
    }

    private static Verdict trainPsi(Attempt attempt) {
        attempt.setTraits(attempt.traits().withTrainingPsi(true));
        return attempt.traits().psi() < QuickFields.HIGHEST_PSI
                ? attempt.achieves(LENT, PSI)
                : attempt.achieves(CAPPED, QuickFields.HIGHEST_PSI);
    }

    private static Verdict stopTraining(Attempt attempt) {
        if (!attempt.traits().trainingPsi() && attempt.traits().training().isEmpty()) {
            return attempt.refuse(IDLE);
        }

        attempt.setTraits(attempt.traits().withTrainingPsi(false).withTraining(List.of()));
        return attempt.achieves(STOPPED);
    }
}
