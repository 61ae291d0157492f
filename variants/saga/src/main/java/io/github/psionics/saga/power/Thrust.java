package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.THRUST;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Size;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** Pushes a creature or an object away, perhaps into something. */
public final class Thrust {
    /** The obstacle that stands for an object larger than the target. */
    public static final String OBJECT = "object";

    public static final Param<String> OBSTACLE = Param.of(
                    "obstacle",
                    "What lies in the way: a creature's name or, by default, object, for an object larger than the target.",
                    Kind.text())
            .orElse(OBJECT);
    public static final Param<Integer> OBSTACLE_FEET =
            Param.count("obstacleFeet", "How far behind the target the obstacle lies.");

    public static final Param<Size> SIZE = Aim.SIZE;

    public static final Param<Integer> OBJECT_BONUS = Param.signed(
                    "objectBonus", "What an object adds to its roll in place of Strength and stability.")
            .orElse(0);
    public static final Quantity FEET = new Quantity("feet", "The length of the push, before any obstacle.");
    public static final Quantity MOVED_FEET = new Quantity("movedFeet", "How far the target really goes.");

    private static final int STEP = 5;
    private static final int MARGIN_PER_STEP = 3;
    private static final int STABLE_BONUS = 5;
    private static final Clause INTO_ITSELF =
            THRUST.text("thrust.into-itself", "{0} can push a creature only into an object or another creature.");
    private static final Clause BRACE = THRUST.text("thrust.brace", "bracing against Thrust");
    private static final Clause HOLDS =
            THRUST.text("thrust.holds", "The check does not beat the target's roll, so {0} moves nothing.");
    private static final Clause PUSHED = THRUST.text(
                    "thrust.pushed",
                    "With a lead of {1}, {0} has a push of {2} feet: 5, and 5 more for each full 3 of the lead.")
            .gmOnly()
            .seenAs("{0} has a push of {2} feet.");
    private static final Clause LIMP = THRUST.reading(
            "thrust.limp",
            "{0} is down and cannot brace, so only its size counts.",
            "Strength and a firm footing are of no use to a creature that can do nothing.");
    private static final Clause HITS_OBJECT = THRUST.text(
                    "thrust.hits-object",
                    "The target hits a larger object after {1} ft. That deals 1d6, and 1d6 more for each 5 of the {2} ft left.")
            .open();
    private static final Clause HITS_CREATURE = THRUST.text(
                    "thrust.hits-creature", "The target hits {0} after {1} ft, which deals 1d6 to each.")
            .open();
    private static final Clause IMPACT = THRUST.text("thrust.impact", "the impact");
    private static final Clause CARRIED = THRUST.reading(
                    "thrust.carried",
                    "{0} is carried {1} ft with the target: the rest of the push, less 5 ft.",
                    "The text's reduction of minus 5 feet can only mean a push that is 5 feet shorter.")
            .open();

    public static final SagaPower POWER = SagaPower.builder(
                    "thrust",
                    THRUST,
                    "Beating the 2d6 + Str, size and stability of a target within 60 feet pushes it 5 feet, and 5 more for each full 3 of margin. Hitting a larger object deals 1d6, and 1d6 more for each 5 feet left; hitting a creature deals 1d6 to each.")
            .usage(Usage.CONTROL)
            .aim(new Aim(Aim.Targets.ONE_OR_OBJECT, 60, true))
            .addOptional(OBSTACLE, OBSTACLE_FEET, SIZE, OBJECT_BONUS)
            .addResults(FEET, MOVED_FEET, Quantity.DAMAGE)
            .addRulings(SagaRulings.THRUST_REACH)
            .addReadings(THRUST.reading(
                    "reading.thrust",
                    "Into a creature of any size, each rolls its own d6 and both go what is left of the push less 5 feet. Smaller objects, chains of collisions and an object's Strength are the host's.",
                    "The text shortens the push once, and covers nothing else."))
            .addRestrictions(Restriction.onUse(Thrust::isPushedIntoItself, INTO_ITSELF))
            .effect(Thrust::push)
            .build();

    private Thrust() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static boolean isPushedIntoItself(Use use) {
        if (!use.action().has(OBSTACLE) && !use.action().has(OBSTACLE_FEET)) {
            return false;
        }
        use.action().require(OBSTACLE_FEET);
        return bystander(use).exists(other -> use.hasTarget() && !use.isReflected() && other.equals(use.target()));
    }

    /** A creature called Object is meant when its name is spelt as the scene spells it, and it is not the target. */
    private static Option<Creature<SagaSheet>> bystander(Use use) {
        String name = use.get(OBSTACLE);
        if (!Named.fold(name).equals(OBJECT)) {
            return Option.some(use.table().creature(name));
        }
        return Option.when(
                        use.action().has(OBSTACLE) && use.table().has(name),
                        () -> use.table().creature(name))
                .filter(named -> named.name().equals(name) && !(use.hasTarget() && named.equals(use.target())));
    }

    private static Outcome push(Use use) {
        int margin = use.roll().marginOver(use.hasTarget() ? use.target().name() : OBJECT, bracing(use), BRACE);
        if (margin <= 0) {
            use.wielder().note(HOLDS);
            return Outcome.FAILURE;
        }
        int feet = STEP + STEP * (margin / MARGIN_PER_STEP);
        use.wielder().note(PUSHED, margin, feet);
        use.report(FEET, feet);
        use.report(MOVED_FEET, collides(use, feet) ? collide(use, feet) : feet);
        return Outcome.SUCCESS;
    }

    private static boolean collides(Use use, int feet) {
        // The obstacle lies behind the target, not behind a psion whose own Thrust comes back.
        if (use.isReflected() || !use.action().has(OBSTACLE_FEET)) {
            return false;
        }
        int gap = use.get(OBSTACLE_FEET);
        return feet > gap
                || (feet == gap && use.table().ruling(SagaRulings.THRUST_REACH) == SagaRulings.ThrustReach.REACHES);
    }

    private static Formula bracing(Use use) {
        if (!use.hasTarget()) {
            return Formula.of(Dice.of(2, 6))
                    .plus("object", use.get(OBJECT_BONUS))
                    .plus("size", sizeModifier(use.get(SIZE)));
        }
        SagaSheet sheet = use.target().sheet();
        if (sheet.isDown()) {
            use.target().note(LIMP);
            return Formula.fixed("size", sizeModifier(sheet.traits().size()));
        }
        return sheet.opposing(Attribute.STR)
                .plus("size", sizeModifier(sheet.traits().size()))
                .plus("stable", sheet.traits().stable() ? STABLE_BONUS : 0);
    }

    private static int sizeModifier(Size size) {
        return switch (size) {
            case FINE -> -13;
            case DIMINUTIVE -> -10;
            case TINY -> -6;
            case SMALL -> -3;
            case MEDIUM -> 0;
            case LARGE -> 1;
            case HUGE -> 3;
            case GARGANTUAN -> 7;
            case COLOSSAL -> 10;
        };
    }

    /** Deals the damage of a collision, and returns how far the target goes in all. */
    private static int collide(Use use, int feet) {
        Option<Creature<SagaSheet>> bystander = bystander(use);
        int gap = use.get(OBSTACLE_FEET);
        int left = feet - gap;
        bystander.getOrElse(use.psion()).note(bystander.isEmpty() ? HITS_OBJECT : HITS_CREATURE, gap, left);
        int damage = use.psion().roll(Dice.of(bystander.isEmpty() ? 1 + left / STEP : 1, 6), IMPACT);
        if (use.hasTarget()) {
            Health.hurt(use.target(), damage);
        }
        use.report(Quantity.DAMAGE, damage);
        if (bystander.isEmpty()) {
            return gap;
        }
        int onward = Math.max(0, left - STEP);
        Health.hurt(bystander.get(), use.psion().roll(Dice.die(6), IMPACT));
        bystander.get().note(CARRIED, onward);
        return gap + onward;
    }
}
