package io.github.psionics.hyperlite.quick;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;

/** The rolls at the end of a year, which can make the gains of {@link Training} permanent. */
public final class Dedication {
    private static final int BOXCARS = 12;
    private static final Citation CITED = Training.CITED;
    private static final Clause POWER_ROLL = CITED.reading(
            "quick.dedication.power",
            "the dedication roll for a power",
            "The text tests 2D against PSI, and presents rolling over the score as the exception that PSI makes.");
    private static final Clause PSI_ROLL = CITED.text("quick.dedication.psi", "the dedication roll for PSI");
    private static final Clause OVER =
            CITED.text("quick.dedication.over", "{0} must roll over the present PSI of {1}.");
    private static final Clause TWICE =
            CITED.text("quick.dedication.twice", "With a present PSI of {1}, {0} must roll 12 twice.");
    private static final Clause FOR = CITED.text("quick.dedication.for", "{0} has trained {1} for the year.");
    private static final Clause KEPT = CITED.text("quick.dedication.kept", "{0} now has {1} {2} for good.");

    static final ActionType<HyperliteSheet> ACTION = Attempt.define("end-year", CITED, Dedication::endYear)
            .summary(
                    "Each power in training gains a permanent rank on 2D within PSI. PSI in training gains a point on 2D over itself or, from 12 up, on two rolls of 12; it stops at 15. The outcome is partial when one power of two gains, and a failure when nothing does.")
            .cost("a year of training; it moves neither the clock nor the age")
            .addRulings(HyperliteRulings.SELF_TEST, QuickRulings.PRESENT_PSI)
            .addReadings(
                    CITED.reading(
                            "quick.reading.dedication",
                            "The roll for a power is a Test of Self on PSI alone, made once for each power.",
                            "The text presents rolling over the score as the exception that PSI makes."),
                    CITED.reading(
                            "quick.reading.training-goes-on",
                            "Training goes on after the rolls. A failed year keeps the one temporary +1, and a passed year starts a fresh one.",
                            "The +1 is said to last as long as the training, and nothing makes it grow."))
            .downtime(Timing.LONGER)
            .build();

    private Dedication() {}

    public static Action<HyperliteSheet> by(String psion) {
        return ACTION.by(psion);
    }

    private static Verdict endYear(Attempt attempt) {
        return attempt.traits().trainingPsi() ? raisePsi(attempt) : raisePowers(attempt);
    }

    private static Outcome raisePsi(Attempt attempt) {
        Creature<HyperliteSheet> psion = attempt.actor();
        Traits traits = attempt.traits();
        boolean base = attempt.table().ruling(QuickRulings.PRESENT_PSI) == QuickRulings.PresentPsi.BASE;
        int present = base ? traits.psi() : QuickFields.effectivePsi(traits);
        psion.note(present >= BOXCARS ? TWICE : OVER, present);
        Check check = Check.meet(Attempt.BARE_ROLL, Math.min(BOXCARS, present + 1));
        boolean gains = psion.check(check, PSI_ROLL).passes();
        if (present >= BOXCARS) {
            // The text calls for two rolls, so the second is made whatever the first showed.
            gains &= psion.check(check, PSI_ROLL).passes();
        }
        if (traits.psi() >= QuickFields.HIGHEST_PSI) {
            psion.note(Training.CAPPED, QuickFields.HIGHEST_PSI);
            return Outcome.FAILURE;
        }
        if (gains) {
            attempt.setTraits(traits.withPsi(traits.psi() + 1));
            psion.note(KEPT, Training.PSI, traits.psi() + 1);
        }
        return Outcome.of(gains);
    }

    private static Verdict raisePowers(Attempt attempt) {
        Creature<HyperliteSheet> psion = attempt.actor();
        Formula limit = Formula.fixed("PSI", QuickFields.effectivePsi(attempt.traits()));
        // The host's set step may have taken away a power that was in training.
        List<String> trained = attempt.traits().training().stream()
                .distinct()
                .filter(power -> attempt.sheet().rank(power) > 0)
                .toList();
        if (trained.isEmpty()) {
            return psion.refuse(Training.IDLE);
        }
        int gained = 0;
        for (String power : trained) {
            psion.note(FOR, Message.word(power));
            if (attempt.passes(Attempt.TWO_DICE, limit, POWER_ROLL)) {
                int rank = Limits.saturate(attempt.sheet().rank(power) + 1L);
                psion.set(psion.sheet().withRank(() -> power, rank));
                psion.note(KEPT, Message.word(power), rank);
                gained++;
            }
        }
        return gained == trained.size() ? Outcome.SUCCESS : gained > 0 ? Outcome.PARTIAL : Outcome.FAILURE;
    }
}
