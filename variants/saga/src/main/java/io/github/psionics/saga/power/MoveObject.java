package io.github.psionics.saga.power;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attack;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.Body;
import io.github.psionics.saga.Reactions;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Size;
import io.github.psionics.saga.Use;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.List;

/** Lifts a creature or an object, and may hurl it at another. */
public final class MoveObject {
    /** The size of an object. */
    public static final Param<Size> SIZE =
            Param.of("size", "The size of the object, when no creature is the target.", Kind.oneOf(Size.class));
    /** Whether the creature resists. */
    public static final Param<Boolean> RESISTS = Param.flag("resists", "Whether the creature resists with its Wisdom.");
    /** Whether a flier lets itself be moved. */
    public static final Param<Boolean> WILLING =
            Param.flag("willing", "Whether a flying target forgoes its Strength roll.");
    /** The creature to hurl it at. */
    public static final Param<String> HURL_AT =
            Param.of("hurlAt", "The creature to hurl it at, or drop it on.", Kind.creature());
    /** The psion's attack bonus. */
    public static final Param<Integer> ATTACK_BONUS = Param.number(
                    "attackBonus", "The host's bonus to the attack roll of a hurl.", -Limits.NUMBER, Limits.NUMBER)
            .orElse(0);
    /** The number that the attack must meet. */
    public static final Param<Integer> ATTACK_NEEDS = Param.number(
            "attackNeeds", "The number that the attack roll of a hurl must meet.", -Limits.NUMBER, Limits.NUMBER);
    /** How far it is moved. */
    public static final Param<Integer> MOVE_FEET =
            Param.number("moveFeet", "How far it is moved, if the host wants that checked.", 0, Limits.NUMBER);
    /** The parameters that maintaining it takes too. */
    public static final List<Param<?>> HURLING = List.of(HURL_AT, ATTACK_BONUS, ATTACK_NEEDS, MOVE_FEET);

    private static final Citation CITED = Saga.SOURCE.heading("Move Object");
    private static final int MOST_FEET = 30;
    private static final List<Integer> DAMAGE_DICE = List.of(2, 3, 5, 7, 9);
    private static final Clause TOO_FAR = CITED.text("move.too-far", "{0} can move it {1} feet at most.");
    private static final Clause TOO_LARGE =
            CITED.text("move.too-large", "{0} cannot lift something {1} with this check.");
    private static final Clause MIND = CITED.text("move.mind", "resisting Move Object");
    private static final Clause WINGS = CITED.text("move.wings", "flying against Move Object");
    private static final Clause MOVED = CITED.text("move.moved", "{0} moves it up to {1} feet.");
    private static final Clause ATTACK = CITED.text("move.attack", "the attack with what is hurled");
    private static final Clause DAMAGE = CITED.text("move.damage", "the damage of the hurl");

    /** The power. */
    public static final SagaPower POWER = SagaPower.builder(
                    "move-object",
                    CITED,
                    "Moves a creature or an object within 30 feet by up to 30 feet; the tiers lift medium, large, huge, gargantuan and colossal. The check must beat a resisting creature's 2d6 + Wis, and match a flier's 2d6 + Str. A hurl that hits deals 2, 3, 5, 7 or 9 d6 to both. It can be maintained.")
            .aim(new Aim(Aim.Targets.ONE_OR_OBJECT, 30, true))
            .addDcs(7, 10, 13, 15, 17)
            .upkeep(SagaPower.Upkeep.SAME_TIER)
            .addOptional(SIZE, RESISTS, WILLING)
            .addAllOptional(HURLING)
            .addResults(Quantity.DAMAGE)
            .addRulings(SagaRulings.MOVE_OBJECT_DAMAGE)
            .addReadings(
                    CITED.reading(
                            "reading.move-contests",
                            "A resisting flier makes both rolls, and must win the Strength roll outright. Maintaining needs no new roll.",
                            "Each clause applies on its own terms, and Crush says so where it wants a new check."),
                    CITED.reading(
                            "reading.move-hurl",
                            "A hurl that misses hurts no one, and is a partial success. Hit or miss, it lets the object go and spends Battle Strike and a feint. Its range is measured from the psion.",
                            "Damage is promised only for a successful attack, and the hurl is an attack roll like any other."))
            .requirement(MoveObject::refusal)
            .effect(MoveObject::move)
            .build();

    private MoveObject() {}

    /** Returns its use by a psion. */
    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static Option<Refusal> refusal(Use use) {
        Action<SagaSheet> action = use.action();
        if (!use.isKeptUp() && action.has(Param.TARGET) == action.has(SIZE)) {
            throw new BadInputException("give either a target or, for an object, its size").at(SIZE.id());
        }
        if (action.has(HURL_AT)) {
            use.table().creature(action.get(HURL_AT));
            action.require(ATTACK_NEEDS);
        }
        return Option.when(
                action.find(MOVE_FEET).exists(feet -> feet > MOST_FEET),
                () -> use.psion().refuse(TOO_FAR, MOST_FEET));
    }

    private static Verdict move(Use use) {
        int tier = use.isKeptUp() ? use.tier() : lift(use);
        if (tier == 0) {
            use.keepUp(0);
            return Outcome.FAILURE;
        }
        use.psion().note(MOVED, MOST_FEET);
        boolean hurls = use.action().has(HURL_AT) && !use.isReflected();
        use.keepUp(hurls ? 0 : tier);
        return hurls ? hurl(use, tier) : Outcome.SUCCESS;
    }

    /** Returns the tier that a hurl would have, or 0 if it is not lifted. */
    private static int lift(Use use) {
        Size size = use.hasTarget()
                ? use.target().sheet().traits().size()
                : use.action().get(SIZE);
        int needed = switch (size) {
            case FINE, DIMINUTIVE, TINY, SMALL, MEDIUM -> 1;
            case LARGE -> 2;
            case HUGE -> 3;
            case GARGANTUAN -> 4;
            case COLOSSAL -> 5;
        };
        if (use.highestTier() < needed) {
            use.psion().note(TOO_LARGE, Message.word(Names.of(size)));
            return 0;
        }
        if (use.hasTarget() && breaksFree(use)) {
            return 0;
        }
        int tier = use.tierFrom(needed);
        return use.table().ruling(SagaRulings.MOVE_OBJECT_DAMAGE) == SagaRulings.HurlDamage.SIZE ? needed : tier;
    }

    private static boolean breaksFree(Use use) {
        boolean resists = use.isReflected() || use.action().get(RESISTS);
        if (resists && !use.holdsAgainst(Attribute.WIS, Tie.DEFENDER, MIND)) {
            return true;
        }
        boolean struggles = use.target().sheet().traits().flying()
                && (resists || !use.action().get(WILLING))
                && Reactions.canReact(use.target());
        return struggles && !use.holdsAgainst(Attribute.STR, Tie.ACTOR, WINGS);
    }

    private static Verdict hurl(Use use, int tier) {
        Creature<SagaSheet> psion = use.psion();
        Creature<SagaSheet> struck = use.table().creature(use.action().get(HURL_AT));
        Attribute mind = psion.sheet().strongerMind();
        int strikeDice = Attack.spendStrike(psion);
        Formula attack = Formula.of(Dice.die(20))
                .plus("attack bonus", use.action().get(ATTACK_BONUS))
                .plus(mind.label(), psion.sheet().modifier(mind))
                .plus("Battle Strike", Math.min(strikeDice, 1))
                .plus("feint", Attack.spendFeint(psion, struck));
        if (!psion.check(Check.meet(attack, use.action().get(ATTACK_NEEDS)), ATTACK)
                .passes()) {
            return Outcome.PARTIAL;
        }
        int damage = psion.roll(Dice.of(Use.atTier(tier, DAMAGE_DICE), 6), DAMAGE);
        if (use.hasTarget() && !use.target().equals(struck)) {
            Body.hurt(use.target(), damage);
        }
        Body.hurt(struck, damage + Attack.strikeDamage(psion, strikeDice));
        use.report(Quantity.DAMAGE, damage);
        return Outcome.SUCCESS;
    }
}
