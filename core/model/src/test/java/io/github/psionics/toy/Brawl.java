package io.github.psionics.toy;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.BiConsumer;

/** The toy system with health: a creature is down at 0 hit points and dead at -10, and cannot concentrate while dazed. */
public class Brawl implements HostRules<ToySheet> {
    public static final EffectKind STUNNED = new EffectKind("stunned", Toy.CITED.text("stunned", "cannot act"));
    private static final Clause CANNOT = Toy.CITED.text("cannot", "{0} cannot.");

    /** Costs a point of focus, and deals 3. */
    public static final ActionType<ToySheet> BOLT = paid("bolt", Usage.ATTACK, (actor, target) -> deal(target, 3));

    /** Costs a point of focus, and deals 1d2. */
    public static final ActionType<ToySheet> SPARK =
            paid("spark", Usage.ATTACK, (actor, target) -> deal(target, actor.roll(Dice.die(2), Toy.HURT)));

    /** Costs a point of focus, and restores 6. */
    public static final ActionType<ToySheet> HEAL = paid("heal", Usage.HEAL, (actor, target) -> Toy.hurt(target, -6));

    /** Costs a point of focus, and takes the target's next three turns. */
    public static final ActionType<ToySheet> STUN = paid(
            "stun",
            Usage.CONTROL,
            (actor, target) -> target.reinforce(STUNNED.lasting(Duration.untilNextTurnEnds(target.name(), 3))));

    /** A free action that deals 1. */
    public static final ActionType<ToySheet> JAB =
            paid("jab", Usage.ATTACK, (actor, target) -> deal(target, 1)).toBuilder()
                    .timing(Timing.FREE)
                    .build();

    protected Brawl() {}

    /** Returns the rules, with these actions beside the zap. */
    public static Rulebook<ToySheet> rules(List<ActionType<ToySheet>> actions) {
        return Toy.RULES.toBuilder()
                .hostRules(new Brawl())
                .addEffects(STUNNED)
                .otherActions(actions)
                .build();
    }

    private static ActionType<ToySheet> paid(
            String id, Usage usage, BiConsumer<Creature<ToySheet>, Creature<ToySheet>> deed) {
        return Toy.type(id, (table, action) -> {
                    Creature<ToySheet> actor = table.actor();
                    // Paying first leaves a refusal something to undo.
                    actor.set(actor.sheet().withFocus(actor.sheet().focus() - 1));
                    if (actor.sheet().focus() < 0 || actor.effects().has(STUNNED)) {
                        return actor.refuse(CANNOT);
                    }
                    deed.accept(actor, table.target());
                    return Outcome.SUCCESS;
                })
                .toBuilder()
                .addRequired(Param.TARGET)
                .addResults(Quantity.DAMAGE)
                .usage(usage)
                .build();
    }

    private static void deal(Creature<ToySheet> target, int damage) {
        Toy.hurt(target, damage);
        target.table().report(Quantity.DAMAGE, damage);
    }

    @Override
    public Option<NumberField<ToySheet>> health() {
        return Option.some(ToySheet.HP);
    }

    @Override
    public boolean isDown(ToySheet sheet) {
        return sheet.hp() <= 0;
    }

    @Override
    public boolean isDead(ToySheet sheet) {
        return sheet.hp() <= -10;
    }

    @Override
    public boolean canConcentrate(ToySheet sheet) {
        return !sheet.effects().has(Toy.DAZED);
    }

    @Override
    public Verdict harm(Creature<ToySheet> target, int amount, Action<ToySheet> step) {
        deal(target, amount);
        return Outcome.SUCCESS;
    }

    @Override
    public Verdict strike(Strike<ToySheet> strike) {
        return strike.attacker().effects().has(STUNNED) ? strike.attacker().refuse(CANNOT) : strike.resolve();
    }
}
