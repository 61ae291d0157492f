package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.MOVE_OBJECT;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Size;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.activation.Landing;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.saga.psion.AttackBonuses;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;
import java.util.List;

/** Lifts a creature or an object, and may hurl it at another. */
public final class MoveObject {
    public static final Param<Size> SIZE = Aim.SIZE;
    public static final Param<Boolean> RESISTS = Param.flag("resists", "Whether the creature resists with its Wisdom.");
    public static final Param<Boolean> WILLING =
            Param.flag("willing", "Whether a flying target forgoes its Strength roll.");
    public static final Param<String> HURL_AT =
            Param.of("hurlAt", "The creature to hurl it at, or drop it on.", Kind.creature());
    public static final Param<Integer> ATTACK_BONUS = Param.signed(
                    "attackBonus", "The host's bonus to the attack roll of a hurl.")
            .orElse(0);
    public static final Param<Integer> ATTACK_NEEDS =
            Param.signed("attackNeeds", "The number that the attack roll of a hurl must meet.");
    public static final Param<Integer> MOVE_FEET =
            Param.count("moveFeet", "How far it is moved, if the host wants that checked.");

    private static final int MOST_FEET = 30;
    private static final List<Integer> DAMAGE_DICE = List.of(2, 3, 5, 7, 9);
    private static final Effect WEIGHT = SagaEffects.LEAST_TIER.lasting(Duration.keptUpEachRound());
    private static final Clause TOO_FAR = MOVE_OBJECT.text("move.too-far", "{0} can move it {1} feet at most.");
    private static final Clause TOO_LARGE = MOVE_OBJECT
            .text("move.too-large", "Lifting it takes the tier of DC {1}, and {0} has a lower one.")
            .gmOnly()
            .seenAs("{0} cannot lift it.");
    private static final Clause AT_ITSELF =
            MOVE_OBJECT.text("move.at-itself", "{0} can hurl a creature only at another target.");
    private static final Clause MIND = MOVE_OBJECT.text("move.mind", "resisting Move Object");
    private static final Clause WINGS = MOVE_OBJECT.text("move.wings", "flying against Move Object");
    private static final Clause MOVED =
            MOVE_OBJECT.text("move.moved", "{0} moves it up to {1} feet.").open();
    private static final Clause ATTACK = MOVE_OBJECT.text("move.attack", "the attack with what is hurled");
    private static final Clause RETURNS = MOVE_OBJECT
            .reading(
                    "move.returns",
                    "What {0} hurled comes back and hits it.",
                    "A creator is said to suffer a power that is turned on it.")
            .open();
    private static final Clause DAMAGE = MOVE_OBJECT.text("move.damage", "the damage of the hurl");

    public static final SagaPower POWER = SagaPower.builder(
                    "move-object",
                    MOVE_OBJECT,
                    "Moves a creature or an object within 30 feet by up to 30 feet; the tiers lift medium, large, huge, gargantuan and colossal. The check must beat a resisting creature's 2d6 + Wis, and match a flier's 2d6 + Str. A hurl that hits deals 2, 3, 5, 7 or 9 d6 to both. It can be maintained.")
            .aim(new Aim(Aim.Targets.ONE_OR_OBJECT, 30, true))
            .addDcs(7, 10, 13, 15, 17)
            .maintenance(SagaPower.Maintenance.SAME_TIER)
            .addOptional(SIZE, RESISTS, WILLING)
            .addOptional(HURL_AT, ATTACK_BONUS, ATTACK_NEEDS, MOVE_FEET)
            .addResults(Quantity.DAMAGE)
            .addRulings(SagaRulings.MOVE_OBJECT_DAMAGE)
            .addReadings(
                    MOVE_OBJECT.reading(
                            "reading.move-contests",
                            "A resisting flier makes both rolls, and must win the Strength roll outright. One that is down makes neither. Maintaining needs no new roll.",
                            "Each clause applies on its own terms, and Crush says so where it wants a new check."),
                    MOVE_OBJECT.reading(
                            "reading.move-hurl",
                            "A hurl that misses hurts no one, and is a partial success. Hit or miss, it lets the object go and spends Battle Strike and a feint. Its range is measured from the psion.",
                            "Damage is promised only for a successful attack, and the hurl is an attack roll like any other."),
                    MOVE_OBJECT.reading(
                            "reading.move-rebuke",
                            "The victim of a hurl may rebuke it before the attack roll; if it is maintained, against the DC of its tier. A hurl that is turned aside or back has no attack roll, and so spends no Battle Strike or feint; one turned back hits its creator.",
                            "The hurl is a use of the power directed at its victim, and a creator is said to suffer what is turned on it."))
            .addRestrictions(Restriction.onUse(MoveObject::isHurledAtItself, AT_ITSELF))
            .addRestrictions(Restriction.onUse(
                    use -> use.action().has(MOVE_FEET) && use.get(MOVE_FEET) > MOST_FEET, TOO_FAR, use -> MOST_FEET))
            .usage(Usage.MOVE.on(Usage.Recipient.ANYONE))
            .leastTier(MoveObject::tierForSize)
            .effect(MoveObject::move)
            .build();

    private MoveObject() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static boolean isHurledAtItself(Use use) {
        if (!use.action().has(HURL_AT)) {
            return false;
        }
        Creature<SagaSheet> victim = use.table().creature(use.get(HURL_AT));
        use.action().require(ATTACK_NEEDS);
        return use.hasTarget() && !use.isReflected() && victim.equals(use.target());
    }

    private static Outcome move(Use use) {
        if (use.highestTier() < use.leastTier()) {
            use.wielder()
                    .note(TOO_LARGE, Use.atTier(use.leastTier(), use.power().dcs()));
            return Outcome.FAILURE;
        }
        if (use.hasTarget() && !use.isKeptUp() && breaksFree(use)) {
            return Outcome.FAILURE;
        }
        int tier = use.tier();
        use.wielder().note(MOVED, MOST_FEET);
        if (use.action().has(HURL_AT) && !use.isReflected()) {
            boolean bySize = use.table().ruling(SagaRulings.MOVE_OBJECT_DAMAGE) == SagaRulings.HurlDamage.SIZE;
            return hurl(use, Dice.of(Use.atTier(bySize ? use.leastTier() : tier, DAMAGE_DICE), 6));
        }
        use.keepUp(tier);
        if (!use.isReflected()) {
            rememberWeight(use);
        }
        return Outcome.SUCCESS;
    }

    /** Maintaining names no size, so the tier that an object needs is kept beside the concentration. */
    private static void rememberWeight(Use use) {
        int least = use.leastTier();
        if (use.hasTarget() || least == 1) {
            use.psion().lose(SagaEffects.LEAST_TIER);
        } else {
            use.psion().renew(WEIGHT.withAmount(least));
        }
    }

    private static int tierForSize(Use use) {
        if (use.isKeptUp() && !use.hasTarget()) {
            return Math.max(1, use.psion().effects().strongest(SagaEffects.LEAST_TIER));
        }
        return switch (use.hasTarget() ? use.target().sheet().traits().size() : use.get(SIZE)) {
            case FINE, DIMINUTIVE, TINY, SMALL, MEDIUM -> 1;
            case LARGE -> 2;
            case HUGE -> 3;
            case GARGANTUAN -> 4;
            case COLOSSAL -> 5;
        };
    }

    private static boolean breaksFree(Use use) {
        boolean resists =
                (use.isReflected() || use.get(RESISTS)) && !use.target().isDown();
        if (resists && !use.holdsAgainst(Attribute.WIS, Tie.DEFENDER, MIND)) {
            return true;
        }
        boolean struggles = use.target().sheet().traits().flying()
                && (resists || !use.get(WILLING))
                && Readiness.canReact(use.target());
        return struggles && !use.holdsAgainst(Attribute.STR, Tie.ACTOR, WINGS);
    }

    private static Outcome hurl(Use use, Dice dice) {
        Creature<SagaSheet> psion = use.psion();
        Creature<SagaSheet> victim = use.table().creature(use.get(HURL_AT));
        Landing landing = Landing.afterReactions(use, victim);
        AttackBonuses bonuses = landing.onTarget() ? AttackBonuses.spend(psion, victim) : AttackBonuses.NONE;
        boolean hits = landing.onTarget() && attacks(use, bonuses);
        if (!hits && !landing.onCreator()) {
            return landing.onTarget() ? Outcome.PARTIAL : Outcome.FAILURE;
        }
        int damage = psion.roll(dice, DAMAGE);
        if (use.hasTarget()) {
            Health.hurt(use.target(), damage);
        }
        if (hits) {
            Health.hurt(victim, damage + bonuses.rollDamage(psion));
            use.report(Quantity.DAMAGE, damage);
        }
        if (landing.onCreator() && !(use.hasTarget() && use.target().equals(psion))) {
            psion.note(RETURNS);
            Health.hurt(psion, damage);
        }
        return Outcome.of(hits);
    }

    private static boolean attacks(Use use, AttackBonuses bonuses) {
        Creature<SagaSheet> psion = use.psion();
        Attribute mind = psion.sheet().strongerMind();
        Formula roll = Formula.of(Dice.die(20))
                .plus("attack bonus", use.get(ATTACK_BONUS))
                .plus(mind.label(), psion.sheet().modifier(mind));
        return psion.check(bonuses.check(roll, use.get(ATTACK_NEEDS)), ATTACK).passes();
    }
}
