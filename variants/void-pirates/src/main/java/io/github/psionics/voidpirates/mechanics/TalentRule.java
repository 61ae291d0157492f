package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.Attribute;
import io.github.psionics.voidpirates.PirateRulings;
import io.github.psionics.voidpirates.PirateSheet;
import java.util.OptionalInt;

/** The rule that every use of a talent shares: the Action Roll, its grade, Strain and then the effect. */
record TalentRule(TalentUse use) implements Rule<PirateSheet> {
    private static final Citation CITED = Headings.RESOLUTION;

    private static final Clause OWN_OPPONENT = CITED.reading(
            "roll.own-opponent", "{0} needs another creature to oppose this roll.", "A contest has two sides.");
    private static final Clause GIVEN_TN = CITED.host("roll.given-tn", "The GM gives {0} a TN of {1}.");
    private static final Clause BOTH_TESTS = CITED.reading(
                    "roll.both-tests",
                    "The one roll of {0} must first beat the opponent, and is then graded against TN {1}.",
                    "The use has both tests.")
            .gmOnly();
    private static final Clause NO_DODGE = CITED.reading(
            "roll.no-dodge", "{0} is down, and makes no roll to dodge.", "Dodging is something that a creature does.");
    private static final Clause AHEAD = CITED.text("roll.ahead", "The roll of {0} holds against the opposing one.")
            .gmOnly();
    private static final Clause BEHIND = CITED.text(
                    "roll.behind", "The roll of {0} does not hold against the opposing one.")
            .gmOnly();
    private static final Clause ROLL = CITED.text("roll", "the Action Roll");
    private static final Clause OPPOSING = CITED.text("roll.opposing", "the opposing Action Roll");
    private static final Clause CRITICAL =
            CITED.host("roll.critical", "{0} rolls a natural 18, and the GM says what good comes of it.");
    private static final Clause PARTIAL = CITED.text(
            "roll.partial",
            "{0} is one short of TN {1}, which is a partial success: half the effect, with a complication of the GM's.");
    private static final Clause FUMBLE = CITED.text("roll.fumble", "{0} rolls a natural 3, and fumbles.");
    private static final Clause FUMBLE_ANYWAY =
            CITED.ruled("roll.fumble-anyway", "{0} rolls a natural 3, and fumbles in spite of the total.");
    private static final Clause BACKLASH = CITED.text("roll.backlash", "{0} suffers a backlash of the GM's choosing.");
    private static final Clause STRAINED = CITED.reading(
            "strained",
            "{0} gains {1} Strain, and has {2}.",
            "The text gives Strain no size, so a failure counts as 1.");

    @Override
    public Verdict resolve(Table<PirateSheet> table, Action<PirateSheet> action) {
        Creature<PirateSheet> psion = table.actor();

        boolean opposed = use.isOpposed(psion, action);
        return opposed && table.target().equals(psion) ? psion.refuse(OWN_OPPONENT) : attempt(psion, action, opposed);
    }

    private OptionalInt tnOf(Creature<PirateSheet> psion, Action<PirateSheet> action, boolean opposed) {
        if (action.has(ActionRoll.TN)) {
            int given = action.get(ActionRoll.TN);
            psion.note(GIVEN_TN, given);
            return OptionalInt.of(given);
        }
        if (opposed && use.contestReplacesTn()) {
            return OptionalInt.empty();
        }
        if (use.tnReading().isPresent()) {
            psion.note(use.tnReading().get(), use.tn().getAsInt());
        }
        return use.tn();
    }

    private Outcome attempt(Creature<PirateSheet> psion, Action<PirateSheet> action, boolean opposed) {
        Table<PirateSheet> table = psion.table();
        OptionalInt tn = tnOf(psion, action, opposed);
        if (opposed && tn.isPresent()) {
            psion.note(BOTH_TESTS, tn.getAsInt());
        }
        Tie tie = opposed && table.ruling(PirateRulings.OPPOSED_TIE) == PirateRulings.OpposedTie.ACTOR
                ? Tie.ACTOR
                : Tie.DEFENDER;
        Formula formula = Modifiers.forTalent(psion, use.talent(), action);
        Roll roll =
                psion.check(tn.isPresent() ? Check.meet(formula, tn.getAsInt()) : Check.opposed(formula, tie), ROLL);

        boolean holds = true;
        int lead = 0;
        if (opposed) {
            Creature<PirateSheet> target = table.target();
            Attribute attribute = use.opposedBy().orElseThrow();
            if (attribute == Attribute.AGL && target.isDown()) {
                target.note(NO_DODGE);
            } else if (tn.isPresent()) {
                // Beside a TN, a verdict on the contest would tell the psion's player of a roll that the outcome hides.
                holds = roll.holdsQuietlyAgainst(target.name(), Modifiers.opposing(target, attribute), tie, OPPOSING);
                psion.note(holds ? AHEAD : BEHIND);
            } else if (use.growsWithMargin() && Success.marginCounts(table)) {
                lead = roll.marginOver(target.name(), Modifiers.opposing(target, attribute), OPPOSING);
                holds = lead >= tie.lead();
                psion.note(holds ? AHEAD : BEHIND);
            } else {
                holds = roll.holdsAgainst(target.name(), Modifiers.opposing(target, attribute), tie, OPPOSING);
            }
        }

        Outcome outcome = grade(psion, roll, holds, tn);
        strain(psion, outcome, action);
        if (outcome == Outcome.FAILURE || outcome == Outcome.FUMBLE) {
            return outcome;
        }
        int rank = psion.sheet().traits().rank(use.talent());
        Success success = new Success(psion, action, rank, roll, tn, lead, outcome == Outcome.PARTIAL);
        return use.achieves().test(success) ? outcome : Outcome.FAILURE;
    }

    private static Outcome grade(Creature<PirateSheet> psion, Roll roll, boolean holds, OptionalInt tn) {
        Outcome outcome = Outcome.of(holds);
        if (tn.isPresent() && (holds || !roll.atLeast(tn.getAsInt() - 1))) {
            boolean oneShort = roll.atLeast(tn.getAsInt() - 1) && !roll.atLeast(tn.getAsInt());
            outcome = oneShort ? Outcome.PARTIAL : Outcome.of(roll.passes());
        }
        if (roll.isNatural(3)
                && (outcome == Outcome.FAILURE
                        || psion.table().ruling(PirateRulings.NATURAL_3) == PirateRulings.NaturalThree.ALWAYS)) {
            psion.note(outcome == Outcome.FAILURE ? FUMBLE : FUMBLE_ANYWAY);
            return Outcome.FUMBLE;
        }
        if (roll.isNatural(18)) {
            psion.note(CRITICAL);
            psion.table().report(ActionRoll.CRITICAL, 1);
        }
        if (outcome == Outcome.PARTIAL) {
            psion.note(PARTIAL, tn.getAsInt());
        }
        return outcome;
    }

    private static void strain(Creature<PirateSheet> psion, Outcome outcome, Action<PirateSheet> action) {
        if (outcome == Outcome.SUCCESS
                || (outcome == Outcome.PARTIAL
                        && psion.table().ruling(PirateRulings.PARTIAL_STRAIN) == PirateRulings.PartialStrain.NO)) {
            return;
        }
        boolean backlash = outcome == Outcome.FUMBLE && action.get(ActionRoll.BACKLASH);
        if (backlash) {
            psion.note(BACKLASH);
        }
        int more = outcome == Outcome.FUMBLE && !backlash ? 2 : 1;
        int strain = Limits.saturate((long) psion.sheet().strain() + more);
        psion.set(psion.sheet().withStrain(strain));
        psion.note(STRAINED, more, strain);
    }
}
