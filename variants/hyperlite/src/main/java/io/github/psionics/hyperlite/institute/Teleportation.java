package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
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

/** Jumps to a place that the psion has been to. */
public final class Teleportation {
    public static final Param<Integer> PASSENGERS = Param.count(
                    "passengers", "How many others touch the psion; each takes 2 from PSI.")
            .orElse(0);
    public static final Param<Boolean> VISITED = Param.flag(
                    "visited", "Whether the psion has been to the destination before.")
            .orElse(true);

    private static final Citation CITED = Hyperlite.SOURCE.heading("Teleportation");
    private static final Clause UNVISITED =
            CITED.text("institute.teleportation.unvisited", "{0} has never been to that place.");
    private static final Clause BODILESS = CITED.reading(
            "institute.teleportation.bodiless",
            "An astral traveller can take no passengers.",
            "A passenger must touch the psion, and the astral state has no touch.");
    private static final Clause ARRIVES =
            CITED.text("institute.teleportation.arrives", "{0} arrives at once, bringing passengers: {1}.");
    private static final Clause ARRIVES_ALONE =
            CITED.text("institute.teleportation.arrives-alone", "{0} arrives at once.");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.THREE
            .rangedPower("teleportation", CITED, Usage.MOVE, Teleportation::jump)
            .summary(
                    "On the range's dice within PSI less 2 for each passenger, the psion and all who touch the psion jump to a place visited before, seen or not, and no farther than Too Far.")
            .addOptional(PASSENGERS, VISITED)
            .addReadings(
                    BODILESS,
                    CITED.reading(
                            "institute.reading.teleportation",
                            "The psion is not a passenger, and the unwilling are. Seeing a place does not stand in for a visit. On a failure no one moves.",
                            "The text takes along whoever is touching, and names the visit as its one condition."))
            .refusing(UNVISITED, (psion, action) -> !action.get(VISITED))
            .refusing(BODILESS, (psion, action) -> psion.sheet().astral() && action.get(PASSENGERS) > 0)
            .toPower();

    private Teleportation() {}

    public static Action<HyperliteSheet> by(String psion, Range range) {
        return POWER.by(psion).with(Range.PARAM, range);
    }

    private static Verdict jump(Attempt attempt) {
        int passengers = attempt.get(PASSENGERS);
        return Stage.THREE.activatesAtRange(attempt, Stage.psi(attempt).plus("passengers", -2L * passengers))
                ? attempt.achieves(passengers == 0 ? ARRIVES_ALONE : ARRIVES, passengers)
                : Outcome.FAILURE;
    }
}
