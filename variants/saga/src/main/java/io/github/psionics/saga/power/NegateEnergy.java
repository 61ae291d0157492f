package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.NEGATE_ENERGY;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;

/** Cancels one hit from an energy weapon: as an action of its own, or as a reaction to the host's {@code harm}. */
public final class NegateEnergy {
    private static final Clause OFFER = NEGATE_ENERGY.text("negate.offer", "Does {0} try to negate {1} energy damage?");
    private static final Clause UNAWARE = NEGATE_ENERGY.text("negate.unaware", "{0} did not see the attack coming.");
    private static final Clause LANDS = NEGATE_ENERGY.text("negate.lands", "{0} negates none of the attack.");
    private static final Clause NEGATED = NEGATE_ENERGY
            .text("negate.negated", "{0} negates the whole attack.")
            .open();

    public static final SagaPower POWER = SagaPower.builder(
                    "negate-energy",
                    NEGATE_ENERGY,
                    "A check that meets the damage of one energy weapon attack on the psion cancels all of it; a lower one cancels none. The psion must see it coming.")
            .aim(Aim.SELF)
            .addRequired(Hit.INCOMING)
            .addOptional(Hit.SURPRISED)
            .addResults(Quantity.DAMAGE)
            .addReadings(NEGATE_ENERGY.reading(
                    "reading.negate",
                    "The psion knows the final damage before choosing. Lightning cannot be negated.",
                    "The check is compared with the damage dealt, and Lightning is not a weapon."))
            .addRestrictions(Restriction.onUse(use -> use.get(Hit.SURPRISED), UNAWARE))
            .check((use, formula) -> Check.meet(formula, use.get(Hit.INCOMING)))
            .reactsToHit(
                    OFFER,
                    hit -> hit.is(Hit.ENERGY_WEAPON) && !hit.surprised(),
                    (use, hit) -> cancels(use) ? hit.withDamage(0) : hit)
            .effect(NegateEnergy::face)
            .build();

    private NegateEnergy() {}

    /** Returns its use by a psion against an attack of this much damage. */
    public static Action<SagaSheet> by(String psion, int incoming) {
        return POWER.by(psion).with(Hit.INCOMING, incoming);
    }

    private static boolean cancels(Use use) {
        use.psion().note(use.roll().passes() ? NEGATED : LANDS);
        return use.roll().passes();
    }

    private static Outcome face(Use use) {
        if (cancels(use)) {
            return Outcome.SUCCESS;
        }
        use.deal(use.get(Hit.INCOMING));
        return Outcome.FAILURE;
    }
}
