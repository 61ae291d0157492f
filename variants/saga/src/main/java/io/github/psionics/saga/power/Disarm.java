package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.DISARM;

import io.github.psionics.Action;
import io.github.psionics.field.Param;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.saga.psion.AttackBonuses;
import io.github.psionics.text.Clause;

/** Pulls a weapon from its wielder. */
public final class Disarm {
    public static final Param<Integer> NEEDS =
            Param.signed("needs", "The number that the host's disarm attack must meet.");
    public static final Param<Boolean> CATCH =
            Param.flag("catch", "Whether the weapon flies to the psion instead of falling.");
    public static final Param<Boolean> FREE_HAND =
            Param.flag("freeHand", "Whether the psion has a hand free.").orElse(true);

    private static final Clause HANDS_FULL =
            DISARM.text("disarm.hands-full", "{0} needs a free hand to catch the weapon.");
    private static final Clause FALLS = DISARM.text(
                    "disarm.falls", "The weapon of {0} falls to the ground in its space.")
            .open();
    private static final Clause CAUGHT =
            DISARM.text("disarm.caught", "The weapon of {0} flies to {1}.").open();

    public static final SagaPower POWER = SagaPower.builder(
                    "disarm",
                    DISARM,
                    "The Psicraft check stands in for the host's roll to disarm a creature within 30 feet. The weapon falls, or flies to a free hand of the psion's.")
            .aim(Aim.inSight(30))
            .addRequired(NEEDS)
            .addOptional(CATCH, FREE_HAND)
            .addReadings(DISARM.reading(
                    "reading.disarm",
                    "The 2d6 check meets the host's number as it stands. It gains and spends the +1 of Battle Strike and a feint, and deals no damage.",
                    "The text puts the check in place of an attack roll, and rescales nothing."))
            .addRestrictions(Restriction.onUse(use -> use.get(CATCH) && !use.get(FREE_HAND), HANDS_FULL))
            .check((use, formula) ->
                    AttackBonuses.spend(use.psion(), use.target()).check(formula, use.get(NEEDS)))
            .onPass(Disarm::disarm)
            .build();

    private Disarm() {}

    /** Returns its use by a psion, against the host's number. */
    public static Action<SagaSheet> by(String psion, int needs) {
        return POWER.by(psion).with(NEEDS, needs);
    }

    private static void disarm(Use use) {
        Clause where = use.get(CATCH) && !use.isReflected() ? CAUGHT : FALLS;
        use.target().note(where, use.psion().name());
    }
}
