package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** Calls on insight or luck. */
public final class HyperCognizance {
    public static final Param<Window> WINDOW = Param.of(
            "window", "How soon it is wanted: a week takes 1D, a day 2D and an hour 3D.", Kind.oneOf(Window.class));
    public static final Param<Manifest> MANIFEST = Param.of(
                    "manifest", "What is called on.", Kind.oneOf(Manifest.class))
            .orElse(Manifest.INSIGHT);

    private static final Citation CITED = Hyperlite.SOURCE.heading("Hyper-Cognizance");
    private static final Clause FACTOR =
            CITED.text("institute.hyper-cognizance.factor", "For a window of one {1}, {0} rolls {2}D.");
    private static final Clause INSIGHT = CITED.text(
            "institute.hyper-cognizance.insight", "Within the {1}, {0} grasps something that was out of reach.");
    private static final Clause LUCK =
            CITED.text("institute.hyper-cognizance.luck", "Within the {1}, {0} escapes or softens a misfortune.");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.THREE
            .power("hyper-cognizance", CITED, HyperCognizance::foresee)
            .summary(
                    "On 1D for a week, 2D for a day or 3D for an hour within PSI, the psion gains an insight or a stroke of luck, which the GM describes.")
            .usage(Usage.BOOST)
            .secret(true)
            .rows(Candidate.Rows.oneForEach(WINDOW, List.of(Window.values())))
            .addRequired(WINDOW)
            .addOptional(MANIFEST)
            .addReadings(CITED.reading(
                    "institute.reading.hyper-cognizance",
                    "The factor is a number of dice and not a multiplier of one, so the shortest window is the hardest.",
                    "The formula could mean either, but the prose says that the factor sets how many dice are rolled."))
            .toPower();

    private HyperCognizance() {}

    public static Action<HyperliteSheet> by(String psion, Manifest manifest, Window window) {
        return POWER.by(psion).with(MANIFEST, manifest).with(WINDOW, window);
    }

    private static Verdict foresee(Attempt attempt) {
        Window window = attempt.get(WINDOW);
        attempt.actor().note(FACTOR, window, window.factor);
        return Stage.THREE.activates(attempt, Dice.of(window.factor, 6), Stage.psi(attempt))
                ? attempt.achieves(attempt.get(MANIFEST) == Manifest.INSIGHT ? INSIGHT : LUCK, window)
                : Outcome.FAILURE;
    }

    /** How soon the power is to bear fruit. */
    public enum Window {
        WEEK(1),
        DAY(2),
        HOUR(3);

        private final int factor;

        Window(int factor) {
            this.factor = factor;
        }
    }

    /** What the power brings. */
    public enum Manifest {
        INSIGHT,
        LUCK
    }
}
