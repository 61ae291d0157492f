package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.saga.activation.PowerUse;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One use of a power as its function sees it: who, on whom, and how the check fell. */
public abstract sealed class Use permits PowerUse {
    public static final Quantity TIER = new Quantity("tier", "The DC of the tier that took effect; 0 for none.");

    private final SagaPower power;
    private final Action<SagaSheet> action;
    private final Creature<SagaSheet> psion;
    private final @Nullable Creature<SagaSheet> target;
    private final Creature<SagaSheet> wielder;

    protected Use(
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

    /** Returns a parameter of the action, or its default. */
    public <T> T get(Param<T> param) {
        return action.get(param);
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
    public abstract List<String> targets();

    /** Tells whether Rebuke has turned it on its creator. */
    public boolean isReflected() {
        return !wielder.equals(psion);
    }

    /** Tells whether it is being maintained without a new check. */
    public abstract boolean isKeptUp();

    public abstract Roll roll();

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
    public abstract int tier();

    /** Returns the best tier open to the psion, counting from 1, without asking which is wanted. */
    public abstract int highestTier();

    /** Returns the entry of a table that has one for each tier; a house variant's further tiers take the last. */
    public static int atTier(int tier, List<Integer> table) {
        return table.get(Math.min(tier, table.size()) - 1);
    }

    /** Says that the power took hold at this tier, so that it can be maintained if it is of that sort. */
    public abstract void keepUp(int tier);

    /** Hurts the target, and reports the damage. */
    public void deal(int damage) {
        Health.hurt(target(), damage);
        report(Quantity.DAMAGE, damage);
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
