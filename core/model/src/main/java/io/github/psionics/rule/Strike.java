package io.github.psionics.rule;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;

/** One weapon attack, in parts that a system's {@link HostRules#strike} puts together with its own bonuses. */
public record Strike<S extends Sheet<S>>(Creature<S> attacker, Creature<S> target, Action<S> step) {
    public static final Param<Dice> ATTACK = Param.of("attack", "The attack roll, such as 1d20+2.", Kind.dice());

    public static final Param<Integer> NEEDS = Param.signed("needs", "The total that hits.");

    private static final Citation CITED = Source.LIBRARY.heading("The host's steps");
    private static final Clause ATTACK_ROLL = CITED.host("strike.attack", "the attack");
    private static final Clause DAMAGE_ROLL = CITED.host("strike.damage", "the weapon's damage");

    /** Returns the attack roll as the host gave it, to add bonuses to. */
    public Formula attack() {
        return Formula.of(step.get(ATTACK));
    }

    /** Returns the total that hits, as the host gave it. */
    public int needs() {
        return step.get(NEEDS);
    }

    /** Makes the attack roll. */
    public boolean hits(Formula attack, int needs) {
        return attacker.check(Check.meet(attack, needs), ATTACK_ROLL).passes();
    }

    /** Rolls the weapon's own damage, which may be below zero until it is dealt. */
    public int rollDamage() {
        return attacker.roll(step.get(HostRules.AMOUNT), DAMAGE_ROLL);
    }

    /** Deals damage as {@code harm} would, through shields and reactions. */
    public Verdict deal(long damage) {
        return HostSteps.harm(target, Limits.saturate(Math.max(0, damage)), step);
    }

    /** Reports that nothing was hit. */
    public Verdict miss() {
        target.table().report(Quantity.DAMAGE, 0);
        return Outcome.FAILURE;
    }

    /** Resolves the attack with no bonuses. */
    public Verdict resolve() {
        return hits(attack(), needs()) ? deal(rollDamage()) : miss();
    }
}
