package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** Makes watchers overlook the Guardian's party. */
public final class CloudMinds {
    public static final Quantity CLOUDED = new Quantity("clouded", "How many of the targets were fooled.");

    private static final Citation CITED = Membership.POWERS;
    private static final Clause COST = CITED.text("guardian.cloud-minds.cost", "the targets of Cloud Minds");
    private static final Clause CONTEST = CITED.reading(
            "guardian.cloud-minds.contest",
            "Cloud Minds",
            "The text calls for an opposed PRE roll, and names neither its dice nor another ability for the defender.");
    private static final Clause NO_OTHERS = CITED.text(
            "guardian.cloud-minds.targets", "{0} must name one or more targets, all of them other creatures.");
    private static final Clause MINDLESS = CITED.text(
                    "guardian.cloud-minds.mindless", "{0} is a device, and has no mind to cloud.")
            .toActor();
    private static final Clause CORPSE = CITED.reading(
                    "guardian.cloud-minds.corpse",
                    "{0} is dead, and has no mind to cloud.",
                    "The power works by confusing a watcher.")
            .toActor();
    private static final Clause FOOLED = CITED.text(
                    "guardian.cloud-minds.fooled", "{0} takes the Guardian and any companions for someone else.")
            .toActor();

    public static final Power.Activated<HyperliteSheet> POWER = Membership.power("cloud-minds", CloudMinds::cloud)
            .summary(
                    "The Guardian rolls 2D + PRE anew against each target, and those beaten fail to recognise the party. Devices are never fooled. The outcome is partial when only some are.")
            .cost("1 END for each target")
            .addRequired(Param.TARGETS)
            .addResults(CLOUDED)
            .addRulings(HyperliteRulings.OPPOSED_TIE, HyperliteRulings.OVERSPEND)
            .addReadings(CITED.reading(
                    "guardian.reading.cloud-minds",
                    "The targets are the watchers, not the companions, and each resists with PRE. A device or a corpse that is named among them costs its END and gets no roll, and a use against the dead alone is refused.",
                    "The text names PRE for the contest and no other ability for the defender."))
            .usage(Usage.CONTROL)
            .secret(true)
            .refusing(NO_OTHERS, (guardian, action) -> !namesOthers(guardian, action.get(Param.TARGETS)))
            .addGuards(Guards::refuseTheDead)
            .addGuards(Guards.costing(action -> action.get(Param.TARGETS).size()))
            .toPower();

    private CloudMinds() {}

    /** Returns its use by a Guardian; add the watchers with {@link Action#at}. */
    public static Action<HyperliteSheet> by(String guardian) {
        return POWER.by(guardian);
    }

    private static boolean namesOthers(Creature<HyperliteSheet> guardian, List<String> targets) {
        boolean others = !targets.isEmpty();
        for (String name : targets) {
            others &= !guardian.table().creature(name).equals(guardian);
        }
        return others;
    }

    private static Verdict cloud(Attempt attempt) {
        List<String> targets = attempt.get(Param.TARGETS);
        int count = targets.size();
        attempt.pay(count, COST);
        Formula presence = presence(attempt.sheet());
        Tie tie = attempt.table().ruling(HyperliteRulings.OPPOSED_TIE);
        Tally clouded = attempt.table()
                .each(targets, target -> fools(attempt.actor(), presence, target, tie))
                .count(fooled -> fooled);
        attempt.table().report(CLOUDED, clouded);
        return () -> clouded.get() == count ? Outcome.SUCCESS : clouded.get() > 0 ? Outcome.PARTIAL : Outcome.FAILURE;
    }

    private static boolean fools(
            Creature<HyperliteSheet> guardian, Formula presence, Creature<HyperliteSheet> target, Tie tie) {
        HyperliteSheet sheet = target.sheet();
        if (sheet.traits().electronic() || sheet.isDead()) {
            target.note(sheet.isDead() ? CORPSE : MINDLESS);
            return false;
        }
        boolean fooled = !Attempt.resists(target)
                || guardian.check(Check.opposed(presence, target.name(), presence(sheet), tie), CONTEST)
                        .passes();
        if (fooled) {
            target.note(FOOLED);
        }
        return fooled;
    }

    private static Formula presence(HyperliteSheet sheet) {
        return sheet.competing("PRE", sheet.traits().presence());
    }
}
