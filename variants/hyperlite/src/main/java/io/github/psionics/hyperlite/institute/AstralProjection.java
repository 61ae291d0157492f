package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.dice.Dice;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** Travels without the body, for as long as END holds out. */
public final class AstralProjection {
    // A day's tests are rolled even when none can fail, so that the dice of a real table replay.
    private static final int MOST_IDLE_TESTS = 96;
    private static final Citation CITED = Headings.ASTRAL;
    private static final Clause AWAY = CITED.reading(
            "institute.astral.away",
            "{0} is out of the body already.",
            "There is one astral state, which a second use cannot deepen.");
    static final Clause BODILESS = CITED.reading(
            "institute.astral.bodiless",
            "An astral traveller cannot strike with a weapon.",
            "The body stays behind, and the astral state has no touch.");
    private static final Clause HOME = CITED.host("institute.astral.home", "{0} is not out of the body.");
    private static final Clause RETURNS = CITED.reading(
            "institute.astral.returns",
            "{0} goes back into the body.",
            "The text makes the state something to maintain, so the psion may stop.");
    private static final Clause ROUGH =
            CITED.text("institute.astral.rough", "The failed test does not stop {0}, but drains END.");
    private static final Clause LEAVES = CITED.text(
            "institute.astral.leaves",
            "{0} leaves the body, to drift at the usual pace through anything, with every sense but touch.");
    private static final Clause UPKEEP =
            Attempt.twoDiceTest(CITED, "institute.astral.upkeep", "the astral upkeep test");
    private static final Clause DRAIN = CITED.text("institute.astral.drain", "the END that the astral state drains");
    private static final Clause SAFE =
            CITED.host("institute.astral.safe", "{0} cannot fail the {1} upkeep tests, so none is rolled.");

    private static final ActionType<HyperliteSheet> ACTION = Stage.TWO
            .power("astral-projection", CITED, AstralProjection::project)
            .summary(
                    "The psion leaves the body. Missing 2D within PSI is a partial success that drains 1D END. The same test comes every 15 minutes, with the same drain, and END 0 ends the journey.")
            .usage(Usage.MOVE)
            .secret(true)
            .addReadings(
                    BODILESS,
                    CITED.reading(
                            "institute.reading.astral-special",
                            "The word Special in the formula adds nothing to PSI.",
                            "No number is given for it, and special rules follow."),
                    CITED.reading(
                            "institute.reading.astral-upkeep",
                            "Upkeep is 2D, first after 15 minutes. A pass is free, a failure does not end the journey, and only END limits its length. A psion emptied on the way out returns at once.",
                            "The text gives a failure one consequence, the drain, and the journey one end."))
            .refusing(AWAY, (psion, action) -> psion.sheet().astral())
            .build();
    private static final ActionType<HyperliteSheet> RETURN = ActionType.<HyperliteSheet>builder(
                    "return", CITED, "An astral traveller goes back into the body.")
            .usage(Usage.MOVE)
            .secret(true)
            .timing(Timing.FREE)
            .refusing(HOME, (psion, action) -> !psion.sheet().astral())
            .rule((table, action) -> goBack(table.actor()))
            .build();

    public static final Power<HyperliteSheet> POWER =
            new Power.Activated<>(ACTION.id(), CITED, ACTION.summary(), List.of(ACTION, RETURN));

    private AstralProjection() {}

    public static Action<HyperliteSheet> by(String psion) {
        return ACTION.by(psion);
    }

    public static Action<HyperliteSheet> returnToBody(String psion) {
        return RETURN.by(psion);
    }

    private static Verdict project(Attempt attempt) {
        Creature<HyperliteSheet> psion = attempt.actor();

        boolean clean = Stage.TWO.activates(attempt, Attempt.TWO_DICE, Stage.psi(attempt));
        psion.set(psion.sheet().withAstral(true));
        psion.note(LEAVES);
        if (!clean) {
            psion.note(ROUGH);
            drain(psion);
        }
        Wounds.recallIfSpent(psion);
        return clean ? Outcome.SUCCESS : Outcome.PARTIAL;
    }

    private static Verdict goBack(Creature<HyperliteSheet> traveller) {
        traveller.set(traveller.sheet().withAstral(false));
        traveller.note(RETURNS);
        return Outcome.SUCCESS;
    }

    static void keepUp(Creature<HyperliteSheet> creature, long seconds) {
        Wounds.recallIfSpent(creature);
        HyperliteSheet sheet = creature.sheet();
        if (!sheet.astral()) {
            return;
        }
        long elapsed = sheet.astralSeconds() + seconds;
        long tests = elapsed / HyperliteSheet.ASTRAL_PERIOD;
        creature.set(sheet.withAstralSeconds((int) (elapsed % HyperliteSheet.ASTRAL_PERIOD)));
        if (tests == 0) {
            return;
        }
        Check test = Attempt.selfTest(
                creature.table(),
                Attempt.TWO_DICE,
                sheet.limit("PSI", sheet.traits().psi()));
        if (tests > MOST_IDLE_TESTS && test.passesOn(Attempt.TWO_DICE.maxNatural())) {
            creature.note(SAFE, tests);
            return;
        }
        creature.repeat(tests, traveller -> {
            if (!traveller.check(test, UPKEEP).passes()) {
                drain(traveller);
            }
            return traveller.sheet().astral();
        });
    }

    private static void drain(Creature<HyperliteSheet> traveller) {
        Wounds.AT_THE_INSTITUTE.lower(traveller, Ability.END, traveller.roll(Dice.die(6), DRAIN));
    }
}
