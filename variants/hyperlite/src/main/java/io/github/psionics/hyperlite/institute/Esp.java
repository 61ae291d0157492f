package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.EnumSet;
import java.util.List;

/** Perceives a place from afar. */
public final class Esp {
    public static final Param<List<Perception>> SENSES = Param.of(
                    "senses",
                    "The senses used; each different one takes 1 from PSI.",
                    Kind.oneOf(Perception.class).list())
            .orElse(List.of(Perception.SEE));

    private static final Citation CITED = Hyperlite.SOURCE.heading("ESP (Extra-Sensory Perception)");
    private static final Clause SENSELESS = CITED.reading(
            "institute.esp.senseless", "{0} must use at least one sense.", "With none there is nothing to perceive.");
    private static final Clause BODILESS = CITED.reading(
            "institute.esp.bodiless",
            "An astral traveller cannot use ESP to touch.",
            "ESP extends the psion's own senses, and the astral state has no touch.");
    private static final Clause PERCEIVES =
            CITED.text("institute.esp.perceives", "{0} perceives the place, whatever lies between.");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.ONE
            .rangedPower("esp", CITED, Usage.SENSE, Esp::perceive)
            .summary(
                    "On the range's dice within PSI less the number of senses, the psion perceives a place from afar, past anything that would block them.")
            .addOptional(SENSES)
            .addReadings(
                    BODILESS,
                    CITED.reading(
                            "institute.reading.esp",
                            "The first sense already takes 1 from PSI.",
                            "The formula subtracts every sense."))
            .refusing(SENSELESS, (psion, action) -> action.get(SENSES).isEmpty())
            .refusing(
                    BODILESS,
                    (psion, action) ->
                            psion.sheet().astral() && action.get(SENSES).contains(Perception.TOUCH))
            .toPower();

    private Esp() {}

    public static Action<HyperliteSheet> by(String psion, Range range, Perception... senses) {
        return POWER.by(psion).with(Range.PARAM, range).with(SENSES, List.of(senses));
    }

    private static Verdict perceive(Attempt attempt) {
        Formula limit = Stage.psi(attempt)
                .plus("senses", -EnumSet.copyOf(attempt.get(SENSES)).size());
        return Stage.ONE.activatesAtRange(attempt, limit) ? attempt.achieves(PERCEIVES) : Outcome.FAILURE;
    }

    public enum Perception {
        SEE,
        HEAR,
        SMELL,
        TOUCH,
        TASTE
    }
}
