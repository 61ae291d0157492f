package io.github.psionics.saga.host;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Attack;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.psion.AttackBonuses;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.saga.psion.ModifierRises;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.saga.psion.SystemStrain;
import io.vavr.control.Option;
import java.util.List;

/** What the host's steps do to a Saga sheet. */
public final class SagaHostRules implements HostRules<SagaSheet> {
    /** A strike says nothing of its weapon, and Rage is meant to act on it. */
    private static final Param<Boolean> MELEE = Attack.MELEE.orElse(true);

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
        return List.of(MELEE, Attack.PROVOKED);
    }

    @Override
    public Verdict strike(Strike<SagaSheet> strike) {
        boolean provoked = strike.step().get(Attack.PROVOKED);
        Option<Refusal> unable = Readiness.toAttack(strike.attacker(), provoked);
        if (unable.isDefined()) {
            return unable.get();
        }
        AttackBonuses bonuses = AttackBonuses.spend(
                strike.attacker(), strike.target(), strike.step().get(MELEE), provoked);
        return strike.hits(bonuses.addedTo(strike.attack()), strike.needs() - bonuses.ignoredDex())
                ? strike.deal((long) strike.rollDamage() + bonuses.rollDamage(strike.attacker()))
                : strike.miss();
    }

    @Override
    public List<Param<?>> harmParams() {
        return List.of(Hit.KIND, Hit.SURPRISED);
    }

    @Override
    public Verdict harm(Creature<SagaSheet> target, int amount, Action<SagaSheet> step) {
        int damage = amount;
        if (Hit.TRIGGER.mayBeAnswered(target.table())) {
            Hit hit = new Hit(amount, step.find(Hit.KIND).getOrElse(""), step.get(Hit.SURPRISED));
            damage = Hit.TRIGGER.fire(target, hit).damage();
        }
        Health.hurt(target, damage);
        target.table().report(Quantity.DAMAGE, damage);
        return Outcome.SUCCESS;
    }

    @Override
    public Option<Refusal> refuseMend(Creature<SagaSheet> target, Action<SagaSheet> step) {
        return target.isDead() ? Option.some(target.refuse(LifeAndDeath.NOT_ALIVE)) : Option.none();
    }

    @Override
    public Verdict mend(Creature<SagaSheet> target, int amount, Action<SagaSheet> step) {
        target.table().report(Quantity.HEALED, Health.heal(target, amount));
        return Outcome.SUCCESS;
    }

    @Override
    public void timePasses(Creature<SagaSheet> creature, long seconds, boolean resting) {
        SagaSheet sheet = creature.sheet();
        if (sheet.isDead()) {
            Traits traits = sheet.traits();
            long dead = traits.deadSeconds() + seconds;
            int rounds = Limits.saturate(traits.deadRounds() + dead / roundSeconds());
            creature.set(
                    sheet.withTraits(traits.withDeadRounds(rounds).withDeadSeconds((int) (dead % roundSeconds()))));
        }
    }

    @Override
    public void turnStarts(Creature<SagaSheet> creature) {
        creature.lose(SagaEffects.BURNING);
    }

    @Override
    public void eventHappens(Creature<SagaSheet> creature, String event) {
        if (event.equals(Duration.UntilEvent.COMBAT_ENDS.event())) {
            creature.lose(SagaEffects.BURNING);
        }
    }

    @Override
    public void sheetChanged(Creature<SagaSheet> creature, SagaSheet before) {
        SagaSheet sheet = creature.sheet();
        if (before.isPsion()) {
            creature.set(sheet.withTraits(ModifierRises.counted(before.traits(), sheet.traits())));
        }
        if (sheet.strain() != before.strain()
                || sheet.traits().con() != before.traits().con()) {
            SystemStrain.cap(creature);
        }
        LifeAndDeath.afterChange(creature, before);
    }

    @Override
    public SagaSheet upgrade(SagaSheet sheet, String name, int format) {
        return sheet.withEffects(FirstFormat.upgrade(sheet.effects(), roundSeconds()));
    }
}
