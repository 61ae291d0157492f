package io.github.psionics.engine.table;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.engine.built.ImmutableCheckJudged;
import io.github.psionics.engine.built.ImmutableContestDecided;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Line;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The questions that a roll answers, in terms of a few that depend on how its dice are known. */
public abstract non-sealed class JudgedRoll implements Roll {
    final String who;
    protected final Formula formula;

    private final Check check;
    private final Clause purpose;

    private boolean judged;
    private boolean passed;

    protected JudgedRoll(String who, Check check, Formula formula, Clause purpose) {
        this.who = who;
        this.check = check;
        this.formula = formula;
        this.purpose = purpose;
    }

    /** Returns null unless the roll is being explained. */
    @Nullable
    Journal journal() {
        return null;
    }

    protected abstract int natural();

    protected abstract boolean naturalAtLeast(long value);

    protected abstract boolean leadsBy(int lead, String opponent, Formula opposing, Clause purpose);

    @Override
    public final boolean passes() {
        if (!judged) {
            passed = judge();
            judged = true;
        }
        return passed;
    }

    private boolean judge() {
        if (check instanceof Check.Opposed contest && contest.opponent().isDefined()) {
            Check.Opponent opponent = contest.opponent().get();
            return holdsAgainst(opponent.name(), opponent.formula(), contest.tie(), purpose);
        }
        boolean passes = passesAlone();
        Journal journal = journal();
        if (journal != null) {
            journal.add(ImmutableCheckJudged.of(Line.Topic.VERDICT, who, purpose, Option.some(check), passes, 0));
        }
        return passes;
    }

    /** Asks one question of the dice, where {@code check.passesOn(total())} would make exact odds try every total. */
    private boolean passesAlone() {
        if (check instanceof Check.Meet meet) {
            return atLeast(meet.target());
        } else if (check instanceof Check.Tiered tiered) {
            return atLeast(tiered.thresholds().get(0));
        } else if (check instanceof Check.RollUnder under) {
            return !atLeast(under.highestPass() + 1L);
        }
        return !(check instanceof Check.Chance chance) || !atLeast(chance.passing() + 1L);
    }

    @Override
    public final int tier() {
        if (!(check instanceof Check.Tiered tiered)) {
            return passes() ? 1 : 0;
        }
        List<Integer> thresholds = tiered.thresholds();
        int tier = 0;
        while (tier < thresholds.size() && atLeast(thresholds.get(tier))) {
            tier++;
        }
        Journal journal = journal();
        if (journal != null && !judged) {
            journal.add(ImmutableCheckJudged.of(Line.Topic.VERDICT, who, purpose, Option.some(check), tier > 0, tier));
        }
        judged = true;
        passed = tier > 0;
        return tier;
    }

    @Override
    public final boolean atLeast(long total) {
        // Every total fits an int, so a number beyond that range need not be subtracted from.
        return total == (int) total ? naturalAtLeast(total - formula.bonus()) : total < 0;
    }

    @Override
    public final boolean isNatural(int value) {
        return naturalAtLeast(value) && !naturalAtLeast(value + 1L);
    }

    @Override
    public final int total() {
        return natural() + formula.bonus();
    }

    @Override
    public final boolean holdsAgainst(String opponent, Formula opposing, Tie tie, Clause why) {
        boolean holds = holdsQuietlyAgainst(opponent, opposing, tie, why);
        Journal journal = journal();
        if (journal != null) {
            journal.add(ImmutableContestDecided.of(
                    Line.Topic.VERDICT, who, why, purpose, total(), opponent, journal.lastTotal(), holds));
        }
        return holds;
    }

    @Override
    public final boolean holdsQuietlyAgainst(String opponent, Formula opposing, Tie tie, Clause why) {
        return leadsBy(tie.lead(), opponent, opposing, why);
    }
}
