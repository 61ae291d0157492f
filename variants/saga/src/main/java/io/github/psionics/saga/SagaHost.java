package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Named;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.InvincibleStand;
import io.github.psionics.saga.power.NegateEnergy;
import io.vavr.control.Option;
import java.util.List;

/** What the host's steps do to a Saga sheet. */
final class SagaHost implements HostRules<SagaSheet> {
    @Override
    public Option<NumberField<SagaSheet>> health() {
        return Option.some(SagaFields.HP);
    }

    @Override
    public boolean isDown(SagaSheet sheet) {
        return sheet.isDown();
    }

    @Override
    public boolean isDead(SagaSheet sheet) {
        return sheet.isDead();
    }

    @Override
    public boolean canConcentrate(SagaSheet sheet) {
        return !sheet.effects().has(SagaEffects.STUNNED) && !sheet.effects().has(SagaEffects.RAGING);
    }

    @Override
    public Refusal refuseDown(Creature<SagaSheet> actor) {
        return actor.refuse(Readiness.DOWN);
    }

    @Override
    public List<Param<?>> strikeParams() {
        return Attack.STRIKE_PARAMS;
    }

    @Override
    public Verdict strike(Strike<SagaSheet> strike) {
        return Attack.strike(strike);
    }

    @Override
    public SagaSheet upgrade(SagaSheet sheet, String name, int format) {
        return sheet.withEffects(sheet.effects().changed(effect -> FirstFormat.upgrade(effect, roundSeconds())));
    }

    @Override
    public List<Param<?>> harmParams() {
        return List.of(NegateEnergy.HARM_KIND, NegateEnergy.SURPRISED);
    }

    @Override
    public Verdict harm(Creature<SagaSheet> target, int amount, Action<SagaSheet> step) {
        int damage = NegateEnergy.negates(target, amount, step) ? 0 : amount;
        Body.hurt(target, damage);
        target.table().report(Quantity.DAMAGE, damage);
        return Outcome.SUCCESS;
    }

    @Override
    public Verdict mend(Creature<SagaSheet> target, int amount, Action<SagaSheet> step) {
        if (target.sheet().status() == Status.DEAD) {
            return Body.notAlive(target).get();
        }
        target.table().report(Quantity.HEALED, Body.heal(target, amount));
        return Outcome.SUCCESS;
    }

    @Override
    public void timePasses(Creature<SagaSheet> creature, long seconds, boolean resting) {
        SagaSheet sheet = creature.sheet();
        if (sheet.status() == Status.DEAD) {
            Traits traits = sheet.traits();
            long dead = traits.deadSeconds() + seconds;
            creature.set(
                    sheet.withTraits(traits.withDeadRounds(Limits.saturate(traits.deadRounds() + dead / roundSeconds()))
                            .withDeadSeconds((int) (dead % roundSeconds()))));
        } else if (resting && !sheet.effects().has(SagaEffects.FLEEING)) {
            Recovery.rest(creature, seconds);
        } else {
            Recovery.interrupt(creature);
        }
    }

    @Override
    public void turnStarts(Creature<SagaSheet> creature) {
        creature.lose(SagaEffects.BURNING);
    }

    @Override
    public void effectEnds(Creature<SagaSheet> creature, Effect effect) {
        if (effect.is(SagaEffects.RENEWING)) {
            Recovery.refresh(creature);
        } else if (effect.is(SagaEffects.STANDING)) {
            InvincibleStand.ends(creature);
        } else if (effect.is(SagaEffects.IN_STASIS)) {
            Biostasis.goesUntreated(creature);
        }
    }

    @Override
    public void eventHappens(Creature<SagaSheet> creature, String event) {
        if (creature.table().inCombat()) {
            Recovery.interrupt(creature);
        } else if (event.equals(Duration.UntilEvent.COMBAT_ENDS.event())) {
            creature.lose(SagaEffects.BURNING);
        }
    }

    @Override
    public void sheetChanged(Creature<SagaSheet> creature, SagaSheet before) {
        SagaSheet sheet = creature.sheet();
        if (sheet.strain() != before.strain()
                || sheet.traits().con() != before.traits().con()) {
            Body.capStrain(creature);
        }
        if (before.isPsion()) {
            creature.set(creature.sheet().withTraits(Learning.afterChange(before.traits(), sheet.traits())));
        }
        if (sheet.status() == Status.DEAD || sheet.status() == Status.UNCONSCIOUS) {
            Body.keepMadness(creature, before);
        } else {
            creature.lose(SagaEffects.INSANE);
        }
        if (before.status() == Status.DEAD && sheet.status() != Status.DEAD) {
            // A later death must not inherit this one's cause and age.
            creature.set(Body.withDeath(creature.sheet(), DeathCause.WOUNDS));
        }
        if (sheet.status() == Status.DEAD) {
            Body.endLife(creature);
        } else {
            if (sheet.status() != Status.UNCONSCIOUS) {
                creature.lose(SagaEffects.IN_STASIS);
            }
            Body.fallIfPastSaving(creature);
        }
    }

    @Override
    public SagaSheet ableTo(SagaSheet sheet, Action<SagaSheet> action) {
        if (action.type().rule() instanceof Activation activation) {
            return knowing(sheet, activation.power());
        }
        return List.of(BurnOut.ACTION, Learning.LEARN, Learning.CLAIM).contains(action.type()) ? asPsion(sheet) : sheet;
    }

    @Override
    public SagaSheet ableToReact(SagaSheet sheet, Power<SagaSheet> reaction) {
        return knowing(sheet, reaction);
    }

    private static SagaSheet knowing(SagaSheet sheet, Named power) {
        return asPsion(
                sheet.suite().has(power) ? sheet : sheet.withSuite(sheet.suite().plus(power.id())));
    }

    static SagaSheet asPsion(SagaSheet sheet) {
        return sheet.isPsion() ? sheet : sheet.withTraits(sheet.traits().withPsicraft(0));
    }
}
