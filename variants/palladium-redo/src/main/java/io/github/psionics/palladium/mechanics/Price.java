package io.github.psionics.palladium.mechanics;

import io.github.psionics.dice.Dice;
import io.github.psionics.palladium.Level;
import io.github.psionics.palladium.PalladiumFields;
import io.github.psionics.palladium.PalladiumRulings;
import io.github.psionics.palladium.PalladiumSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Rest;
import io.github.psionics.text.Clause;
import java.util.List;

/** What a power level takes from whoever casts or negates at it. */
public final class Price {
    public static final List<Clause> READINGS = List.of(
            Headings.D20_PLUS.reading(
                    "reading.zero",
                    "A cast or a negation fails when its cost takes Damage and leaves it at 0 or less. At exactly 0 a creature is stable and can still pay in Psionic Points; below 0 it is dying, and can neither cast nor negate.",
                    "The text speaks of going down to zero, and lets a creature at zero heal unaided."),
            Headings.D20_PLUS.reading(
                    "reading.lasting-loss",
                    "After a failed d20+ check, one d4 lowers both maxima. They only cap what the two 20s have left.",
                    "The text names one die for both losses, and counts them within the 20."));

    public static final Pool<PalladiumSheet> POINTS = Pool.of(PalladiumFields.PP, "Psionic Points")
            .upTo(sheet -> sheet.traits().maxPp());
    public static final Pool<PalladiumSheet> HEALTH = Pool.of(PalladiumFields.DAMAGE, "Damage")
            .upTo(sheet -> sheet.traits().maxDamage());

    private static final int WORST = 20;

    private static final Clause DIE = Headings.CASTING.text("price.die", "the cost of the power level");
    private static final Clause SECOND_DIE =
            Headings.D20_PLUS.text("price.second-die", "the second die of a d20+ cost");
    private static final Clause IN_POINTS = Headings.CASTING.text("price.points", "the power level");
    private static final Clause SHORTFALL =
            Headings.CASTING.text("price.shortfall", "what Psionic Points could not cover");
    private static final Clause RUNS_OUT = Headings.CASTING.text(
            "price.runs-out", "{0} is out of Psionic Points, so the other {1} must come off Damage.");
    private static final Clause IN_HEALTH = Headings.D20_PLUS.ruled("price.health", "the d20+ level");
    private static final Clause BOTCHED =
            Headings.D20_PLUS.text("price.botched", "{0} has failed at d20+, so each die of the cost is taken as 20.");
    private static final Clause STABLE = Headings.D20_PLUS.reading(
            "price.stable",
            "{0} was at 0 Damage already and has lost no more, so that does not spoil the effort.",
            "The text speaks of going down to zero.");
    private static final Clause LOSS_DIE = Headings.D20_PLUS.text("price.loss-die", "the lasting loss");
    private static final Clause LOSS = Headings.D20_PLUS.reading(
            "price.loss",
            "A lasting loss of {1} leaves {0} with maxima of {2} Psionic Points and {3} Damage.",
            "The text names one die for both losses, and counts them within the 20.");
    private static final Clause DROPPED =
            Headings.D20_PLUS.text("price.dropped", "The cost leaves {0} at {1} Damage, so the effort fails.");

    private Price() {}

    /** Rolls the cost and takes it, and tells whether the effort stands: its check passed and the payer is still up. */
    public static boolean pay(Creature<PalladiumSheet> payer, Level level, boolean passed) {
        int before = payer.sheet().damage();
        Rest.interruptAll(payer);
        if (level != Level.D20_PLUS) {
            take(payer, payer.roll(level.die(), DIE), 0);
        } else if (passed) {
            takeTwo(payer, payer.roll(level.die(), DIE), payer.roll(level.die(), SECOND_DIE));
        } else {
            payer.note(BOTCHED);
            takeTwo(payer, WORST, WORST);
            loseForGood(payer, payer.roll(Dice.die(4), LOSS_DIE));
        }
        int after = payer.sheet().damage();
        boolean dropped = after < before && after <= 0;
        if (dropped) {
            payer.note(DROPPED, after);
        } else if (after == 0 && passed) {
            payer.note(STABLE);
        }
        return passed && !dropped;
    }

    private static void takeTwo(Creature<PalladiumSheet> payer, int first, int second) {
        if (payer.table().ruling(PalladiumRulings.D20_PLUS_COST) == PalladiumRulings.D20PlusCost.SECOND_DIE) {
            take(payer, first, second);
        } else {
            take(payer, 0, first + second);
        }
    }

    private static void take(Creature<PalladiumSheet> payer, int points, int health) {
        int shortfall = (int) POINTS.take(payer, points, IN_POINTS);
        if (shortfall > 0) {
            payer.note(RUNS_OUT, shortfall);
        }
        wound(payer, shortfall, SHORTFALL);
        wound(payer, health, IN_HEALTH);
    }

    /** Unlike a pool's points, Damage is paid even when that takes it below zero. */
    private static void wound(Creature<PalladiumSheet> payer, int amount, Clause rule) {
        if (amount > 0) {
            payer.set(payer.sheet().withDamage(payer.sheet().damage() - amount));
            payer.pays(amount, "Damage", rule);
        }
    }

    private static void loseForGood(Creature<PalladiumSheet> payer, int loss) {
        PalladiumSheet sheet = payer.sheet();
        int maxPp = Math.max(0, sheet.traits().maxPp() - loss);
        int maxDamage = Math.max(0, sheet.traits().maxDamage() - loss);
        payer.set(sheet.withTraits(sheet.traits().withMaxPp(maxPp).withMaxDamage(maxDamage))
                .withPp(Math.min(sheet.pp(), maxPp))
                .withDamage(Math.min(sheet.damage(), maxDamage)));
        payer.note(LOSS, loss, maxPp, maxDamage);
    }
}
