package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.saga.mechanic.Psicraft;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One use of a power as its function sees it: who, on whom, and how the check fell. */
public final class Use {
    public static final Quantity TIER = new Quantity("tier", "The DC of the tier that took effect; 0 for none.");

    private static final int UNKNOWN = -1;
    private static final Citation CITED = Saga.SOURCE.heading("Using Psionic Powers");
    private static final Choice WHICH_TIER = Choice.of("tier", CITED.text("tier.choice", "Which tier does {0} take?"));
    private static final Clause CAPPED =
            CITED.text("tier.capped", "{0} chooses a lesser effect: that of DC {1} at most.");

    private static final Clause KEPT = Saga.SOURCE
            .heading("Move Object")
            .reading(
                    "maintain.kept",
                    "the power that it keeps up",
                    "No new check is asked for, so the DC of the tier that it took stands in for one.");

    private final SagaPower power;
    private final Action<SagaSheet> action;
    private final Creature<SagaSheet> psion;
    private final @Nullable Creature<SagaSheet> target;
    private final Creature<SagaSheet> wielder;

    private @Nullable List<String> targets;
    private @Nullable Roll roll;
    private boolean contest;
    private boolean keptUp;
    private int highestTier = UNKNOWN;
    private int keptTier;

    Use(SagaPower power, Action<SagaSheet> action, Creature<SagaSheet> psion, @Nullable Creature<SagaSheet> target) {
        this(power, action, psion, target, psion);
    }

    private Use(
            SagaPower power,
            Action<SagaSheet> action,
            Creature<SagaSheet> psion,
            @Nullable Creature<SagaSheet> target,
            Creature<SagaSheet> wielder) {
        this.power = power;
        this.action = action;
        this.psion = psion;
        this.target = target;
        this.wielder = wielder;
    }

    /** Returns this use turned on its creator, with the same check. */
    Use turnedBackBy(Creature<SagaSheet> rebuker) {
        Use back = new Use(power, action, psion, psion, rebuker);
        back.targets = List.of(psion.name());
        back.roll = roll;

        back.highestTier = highestTier;
        return back;
    }

    void aimAt(List<String> names) {
        targets = names;
    }

    void rollCheck() {
        Check check = power.check().apply(this, Psicraft.formula(psion));
        contest = check instanceof Check.Opposed;
        roll = Psicraft.roll(psion, check);
    }

    /** Stands the DC of a tier in for the check, for a power that is maintained without a new one. */
    void keepTier(int tier) {
        keptUp = true;
        Formula dc = Formula.fixed(
                "kept tier",
                power.dcs().get(Math.max(1, Math.min(tier, power.dcs().size())) - 1));
        roll = psion.check(checkByDcs(dc), KEPT);
    }

    /** Tells whether the check alone has doomed it. A contest is open until the target has rolled. */
    boolean hasFailed() {
        return !contest && highestTier() < leastTier();
    }

    /** Returns the lowest tier that is of any use, counting from 1. */
    public int leastTier() {
        return power.leastTier().applyAsInt(this);
    }

    public SagaPower power() {
        return power;
    }

    public Table<SagaSheet> table() {
        return psion.table();
    }

    public Action<SagaSheet> action() {
        return action;
    }

    /** Returns the creator of the power. */
    public Creature<SagaSheet> psion() {
        return psion;
    }

    /** Returns whom the power serves: its creator, or the rebuker who has turned it back. */
    public Creature<SagaSheet> wielder() {
        return wielder;
    }

    /** Tells whether it falls on one creature, and not on an object or an area. */
    public boolean hasTarget() {
        return target != null;
    }

    /** Returns the creature that it falls on: the psion for a power aimed at oneself, or one that was turned back. */
    public Creature<SagaSheet> target() {
        return Objects.requireNonNull(target, "this use has no single target");
    }

    /** Returns the names of those in the area, less any who rebuked it. */
    public List<String> targets() {
        return targets == null ? List.of() : targets;
    }

    /** Tells whether Rebuke has turned it on its creator. */
    public boolean isReflected() {
        return !wielder.equals(psion);
    }

    /** Tells whether it is being maintained without a new check. */
    public boolean isKeptUp() {
        return keptUp;
    }

    public Roll roll() {
        return Objects.requireNonNull(roll, "no check has been rolled");
    }

    /** Has the target roll 2d6 and an attribute, and tells whether the check holds against that. */
    public boolean holdsAgainst(Attribute attribute, Tie tie, Clause purpose) {
        return holdsAgainst(target(), attribute, tie, purpose);
    }

    /** Does the same for any creature. One that is down makes no roll of the body, and one that is dead makes none. */
    public boolean holdsAgainst(Creature<SagaSheet> creature, Attribute attribute, Tie tie, Clause purpose) {
        SagaSheet sheet = creature.sheet();
        boolean ofTheMind = attribute == Attribute.WIS || attribute == Attribute.CHA;
        return (ofTheMind && !sheet.isDead())
                ? roll().holdsAgainst(creature.name(), sheet.opposing(attribute), tie, purpose)
                : !creature.dodges(roll(), sheet.opposing(attribute), tie, purpose);
    }

    /** Returns the tier that takes effect, counting from 1, or 0 for none. The psion may take less than was reached. */
    public int tier() {
        int least = leastTier();
        int tier = highestTier();
        if (tier < least) {
            tier = 0;
        } else if (tier > least && !isReflected() && !action.has(SagaPower.MAX_TIER) && table().mayAsk()) {
            List<Integer> options = new ArrayList<>(power.dcs().subList(least - 1, tier));
            Collections.reverse(options);
            tier = power.dcs().indexOf(psion.choose(WHICH_TIER, options)) + 1;
            highestTier = tier;
        }
        report(TIER, tier == 0 ? 0 : power.dcs().get(tier - 1));
        return tier;
    }

    /** Returns the best tier open to the psion, counting from 1, without asking which is wanted. */
    public int highestTier() {
        if (highestTier != UNKNOWN) {
            return highestTier;
        }
        int reached = roll().tier();
        int tier = reached;
        while (tier > 0
                && action.has(SagaPower.MAX_TIER)
                && power.dcs().get(tier - 1) > action.get(SagaPower.MAX_TIER)) {
            tier--;
        }
        if (tier < reached) {
            psion.note(CAPPED, action.get(SagaPower.MAX_TIER));
        }
        highestTier = tier;
        return tier;
    }

    /** Returns the entry of a table that has one for each tier; a house variant's further tiers take the last. */
    public static int atTier(int tier, List<Integer> table) {
        return table.get(Math.min(tier, table.size()) - 1);
    }

    /** Says that the power took hold at this tier, so that it can be maintained if it is of that sort. */
    public void keepUp(int tier) {
        keptTier = tier;
    }

    int keptTier() {
        return keptTier;
    }

    /** Reports a number. What a power does to its own creator is not what the action achieved, and is left out. */
    public void report(Quantity quantity, long value) {
        if (!isReflected()) {
            table().report(quantity, value);
        }
    }

    /** Reports a number that depends on many targets, on the same terms. */
    public void report(Quantity quantity, Tally value) {
        if (!isReflected()) {
            table().report(quantity, value);
        }
    }

    /** Returns the check that the power's DCs call for. */
    public Check checkByDcs(Formula formula) {
        List<Integer> dcs = power.dcs();
        if (dcs.isEmpty()) {
            return Check.opposed(formula, Tie.ACTOR);
        }
        return dcs.size() == 1 ? Check.meet(formula, dcs.get(0)) : Check.tiers(formula, dcs);
    }
}
