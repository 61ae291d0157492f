package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** Finds minds, and reads their surface. */
public final class Sense {
    private static final Citation CITED = Hyperlite.SOURCE.heading("Sense");
    private static final Clause READ =
            CITED.text("institute.sense.read", "{0} learns who is there, and their moods and passing thoughts.");
    private static final Clause BLOCKED =
            CITED.text("institute.sense.blocked", "{0} spots the other psion, but cannot read that mind.");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.ONE
            .rangedPower("sense", CITED, Usage.SENSE, Sense::sense)
            .summary(
                    "On the range's dice within PSI, the psion finds the minds about and skims them. Reading another psion also takes an opposed PSI roll, against the target's PSI or the opposition if one is given; losing it is a partial success.")
            .addOptional(Use.OPPOSITION, Param.TARGET)
            .addRulings(HyperliteRulings.OPPOSED_TIE)
            .addReadings(CITED.reading(
                    "institute.reading.sense",
                    "More minds bring no penalty, and another psion's presence needs only the Test of Self.",
                    "The formula counts no targets, and the opposed roll is asked only for the state of mind."))
            .addGuards(Guards::refuseTheDead)
            .toPower();

    private Sense() {}

    public static Action<HyperliteSheet> by(String psion, Range range) {
        return POWER.by(psion).with(Range.PARAM, range);
    }

    private static Verdict sense(Attempt attempt) {
        if (!Stage.ONE.activatesAtRange(attempt, Stage.psi(attempt))) {
            return Outcome.FAILURE;
        }
        boolean reads = readsMind(attempt);
        attempt.actor().note(reads ? READ : BLOCKED);
        return reads ? Outcome.SUCCESS : Outcome.PARTIAL;
    }

    private static boolean readsMind(Attempt attempt) {
        if (attempt.isOpposed()) {
            return Stage.prevails(attempt);
        }
        Creature<HyperliteSheet> other = attempt.opponent();
        return other == null
                || other.sheet().traits().psi() == 0
                || attempt.beats(Stage.competing(attempt.sheet()), Stage.competing(other.sheet()), Stage.CONTEST);
    }
}
