package io.github.psionics.hyperlite.institute;

import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One stage of the course, and what its powers have in common. */
record Stage(int number, Citation training, int survival, int picks, int cost, List<String> powers) {
    static final Stage ONE =
            new Stage(1, heading("One", "The Awakening"), 6, 2, 1, List.of("sense", "esp", "telekinesis"));
    static final Stage TWO =
            new Stage(2, heading("Two", "The Trial"), 7, 2, 2, List.of("astral-projection", "heal", "attack"));
    static final Stage THREE =
            new Stage(3, heading("Three", "The Epiphany"), 8, 1, 5, List.of("hyper-cognizance", "teleportation"));
    static final List<Stage> ALL = List.of(ONE, TWO, THREE);

    private static final int MOST_DICE_OFFERED = 20;
    private static final Citation USING = Headings.USING;
    private static final Clause UNKNOWN = Guards.unknownPower(Headings.INSTITUTE);
    private static final Clause ACTIVATION = USING.text("institute.activation", "the power's activation");
    private static final Clause TEST = USING.text("institute.test", "the PSI test");
    static final Clause CONTEST = USING.reading(
            "institute.contest",
            "the opposed PSI roll",
            "The text names neither its dice nor an ability; 2D is the usual roll, and these powers test only PSI.");
    private static final Clause UNOPPOSED = USING.host(
                    "institute.unopposed",
                    "No opposition was given, so {0} is taken to have no attack that reaches the psion, and makes no opposed roll.")
            .toActor();
    private static final Clause DICE = USING.text("institute.dice", "At {1} range, {0} rolls {2} dice.");

    static final Clause DIFFICULTY = USING.reading(
            "institute.reading.difficulty",
            "Range sets the dice: 2D at Near, 3D at Far, 4D at Too Far. More targets and more effect lower PSI or cost END, and add no dice.",
            "The introduction speaks of more dice for all three, but each power's own formula does not.");

    private static Citation heading(String number, String title) {
        return Hyperlite.SOURCE.heading("Stage " + number + " \u2014 " + title);
    }

    /** Starts one of this stage's powers, which still needs its summary. */
    ActionType.Builder<HyperliteSheet> power(String id, Citation citation, Function<Attempt, Verdict> body) {
        return ActionType.<HyperliteSheet>builder(id, citation, "")
                .cost(cost + " END")
                .addRulings(HyperliteRulings.SELF_TEST, HyperliteRulings.OVERSPEND)
                .addRequirements(Guards.knowing(id, UNKNOWN))
                .addGuards((psion, action) -> Guards.refuseCost(psion, cost))
                .rule((table, action) -> body.apply(Attempt.of(table, action, Wounds.AT_THE_INSTITUTE)));
    }

    /** Starts a power that reaches any range, and rolls more dice for a longer one. */
    ActionType.Builder<HyperliteSheet> rangedPower(
            String id, Citation citation, Usage usage, Function<Attempt, Verdict> body) {
        return power(id, citation, body)
                .usage(Range.TOO_FAR.asReachOf(usage))
                .secret(usage.purpose() == Usage.Purpose.SENSE)
                .addOptional(Range.PARAM);
    }

    /** Adds to a menu's rows a copy of the last that spends all the END in hand on dice, if that buys more of them. */
    List<Candidate<HyperliteSheet>> withAllOut(List<Candidate<HyperliteSheet>> rows, Param<Integer> dice, int end) {
        List<Candidate<HyperliteSheet>> all = new ArrayList<>(rows);
        Candidate<HyperliteSheet> last = rows.get(rows.size() - 1);
        int most = Math.min(end - cost, MOST_DICE_OFFERED);
        if (most > last.action().get(dice)) {
            all.add(new Candidate<>(last.label() + " all-out", last.action().with(dice, most), last.usage()));
        }
        return all;
    }

    /** Pays for the activation, and makes the Test of Self. */
    boolean activates(Attempt attempt, Dice dice, Formula limit) {
        attempt.pay(cost, ACTIVATION);
        return attempt.passes(dice, limit, TEST);
    }

    /** Activates a power whose dice go by the range. */
    boolean activatesAtRange(Attempt attempt, Formula limit) {
        Range range = attempt.get(Range.PARAM);
        int dice = range.value() + 1;
        attempt.actor().note(DICE, range, dice);
        return activates(attempt, Dice.of(dice, 6), limit);
    }

    static Formula psi(Attempt attempt) {
        return attempt.sheet().limit("PSI", attempt.traits().psi());
    }

    /** Tells whether the psion gets past any opposition. With none, nothing is rolled. */
    static boolean prevails(Attempt attempt) {
        if (attempt.isOpposed()) {
            return attempt.beats(competing(attempt.sheet()), CONTEST);
        }
        if (attempt.opponent() != null) {
            attempt.opponent().note(UNOPPOSED);
        }
        return true;
    }

    static Formula competing(HyperliteSheet sheet) {
        return sheet.competing("PSI", sheet.traits().psi());
    }
}
