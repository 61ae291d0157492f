package io.github.psionics.hyperlite.mechanics;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.Blow;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the host's steps do to a Hyperlite sheet. A system with more to do extends it. */
public class HyperliteHost implements HostRules<HyperliteSheet> {
    private static final Clause ATTACK_ROLL = Headings.USING.host("strike.attack", "the attack");
    private static final Clause DEAD = Headings.USING.host("dead", "{0} is dead.");
    private static final Clause UNCONSCIOUS = Headings.USING.host("unconscious", "{0} is unconscious.");

    private final Wounds wounds;

    public HyperliteHost(Wounds wounds) {
        this.wounds = wounds;
    }

    @Override
    public Option<NumberField<HyperliteSheet>> health() {
        return Option.some(HyperliteFields.HEALTH);
    }

    @Override
    public boolean isDown(HyperliteSheet sheet) {
        return sheet.isDown();
    }

    @Override
    public boolean isDead(HyperliteSheet sheet) {
        return sheet.isDead();
    }

    @Override
    public Refusal refuseDown(Creature<HyperliteSheet> actor) {
        return actor.refuse(actor.isDead() ? DEAD : UNCONSCIOUS);
    }

    @Override
    public List<Param<?>> strikeParams() {
        return List.of(Blow.ATTACK_ABILITY, Blow.SHIELDED_BY);
    }

    @Override
    public Verdict strike(Strike<HyperliteSheet> strike) {
        Action<HyperliteSheet> step = strike.step();
        Formula attack = strike.attack();
        if (step.has(Blow.ATTACK_ABILITY)) {
            Ability ability = step.get(Blow.ATTACK_ABILITY);
            HyperliteSheet sheet = strike.attacker().sheet();
            attack = sheet.adding(attack, ability.name(), scoreInTests(sheet, ability));
        }
        Creature<HyperliteSheet> target = strike.target();
        Creature<HyperliteSheet> shield =
                step.has(Blow.SHIELDED_BY) ? target.table().creature(step.get(Blow.SHIELDED_BY)) : target;
        Roll roll = strike.attacker().check(Check.meet(attack, strike.needs()), ATTACK_ROLL);
        if (!roll.passes()) {
            return strike.miss();
        }
        int damage = strike.rollDamage();
        if (!Blow.LANDS.mayBeAnswered(target.table())) {
            return strike.deal(damage);
        }
        Blow blow = Blow.LANDS.fire(target, Blow.of(target.name(), roll.total(), damage, 0));
        boolean shielded = !shield.equals(target) && !shield.equals(strike.attacker());
        return strike.deal((shielded ? Blow.LANDS.fire(shield, blow) : blow).damage());
    }

    protected int scoreInTests(HyperliteSheet sheet, Ability ability) {
        return sheet.score(ability);
    }

    @Override
    public List<Param<?>> harmParams() {
        return List.of(Blow.KIND);
    }

    @Override
    public List<Param<?>> mendParams() {
        return List.of(Blow.KIND);
    }

    @Override
    public Verdict harm(Creature<HyperliteSheet> target, int amount, Action<HyperliteSheet> step) {
        if (step.has(Blow.KIND)) {
            wounds.lower(target, step.get(Blow.KIND), amount);
        } else {
            wounds.shareOut(target, amount);
        }
        target.table().report(Quantity.DAMAGE, amount);
        return Outcome.SUCCESS;
    }

    @Override
    public Option<Refusal> refuseMend(Creature<HyperliteSheet> target, Action<HyperliteSheet> step) {
        return target.sheet().isDead() ? Option.some(target.refuse(DEAD)) : Option.none();
    }

    @Override
    public Verdict mend(Creature<HyperliteSheet> target, int amount, Action<HyperliteSheet> step) {
        return Wounds.restore(target, step.has(Blow.KIND) ? step.get(Blow.KIND) : Ability.END, amount);
    }

    @Override
    public void sheetChanged(Creature<HyperliteSheet> creature, HyperliteSheet before) {
        Wounds.recallIfSpent(creature);
    }

    @Override
    public HyperliteSheet ableTo(HyperliteSheet sheet, Action<HyperliteSheet> action) {
        return withEndScore(HostRules.super.ableTo(sheet, action), sheet.end());
    }

    /** Returns the sheet with this END score, if it has none. */
    public static HyperliteSheet withEndScore(HyperliteSheet sheet, int score) {
        return sheet.traits().maxEnd().isDefined() ? sheet : HyperliteFields.MAX_END.set(sheet, Option.some(score));
    }

    /** Format 1 left out a Fencing of 0, which is not a Guardian's default. */
    @Override
    public Map<String, ?> upgradeData(Map<String, ?> sheet, int format) {
        Map<String, Object> explicit = new HashMap<>(sheet);
        explicit.putIfAbsent(HyperliteFields.FENCING.id(), 0L);
        return explicit;
    }
}
