package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.VITAL_TRANSFER;

import io.github.psionics.Action;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;
import java.util.List;

/** Heals another from the psion's own life. */
public final class VitalTransfer {
    private static final List<Integer> PER_LEVEL = List.of(2, 3, 4);
    private static final Clause NOT_SELF =
            VITAL_TRANSFER.text("transfer.not-self", "{0} can give life only to another creature.");

    private static final Clause OFFERED = VITAL_TRANSFER
            .text("transfer.amount", "{0} is at level {2}, and {1} hp for each level make {3}.")
            .gmOnly();
    private static final Clause PAID =
            VITAL_TRANSFER.text("transfer.cost", "{0} loses half of {1} hp, rounded down, which is {2}.");

    public static final SagaPower POWER = SagaPower.builder(
                    "vital-transfer",
                    VITAL_TRANSFER,
                    "A touch heals another living creature of 2, 3 or 4 hit points for each level, and the psion loses half as many, rounded down.")
            .aim(Aim.TOUCH)
            .addDcs(7, 10, 13)
            .addResults(Quantity.HEALED)
            .addRulings(SagaRulings.VITAL_TRANSFER_LEVEL, SagaRulings.VITAL_TRANSFER_COST)
            .addReadings(VITAL_TRANSFER.reading(
                    "reading.transfer",
                    "Healing stops at the target's maximum, and the cost can take the psion below 0.",
                    "The text sets no floor for the psion, and no healing in the host game passes the maximum."))
            .addRestrictions(Restriction.onUse(use -> use.target().equals(use.psion()), NOT_SELF))
            .addRestrictions(Restriction.LIVING_TARGET)
            .onTier(VitalTransfer::transfer)
            .build();

    private VitalTransfer() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void transfer(Use use, int tier) {
        boolean byTarget = use.table().ruling(SagaRulings.VITAL_TRANSFER_LEVEL) == SagaRulings.Side.TARGET;
        Creature<SagaSheet> measured = byTarget ? use.target() : use.psion();
        int level = measured.sheet().traits().level();
        int nominal = Use.atTier(tier, PER_LEVEL) * level;
        measured.note(OFFERED, Use.atTier(tier, PER_LEVEL), level, nominal);
        int restored = Health.heal(use.target(), nominal);
        boolean byRestored = use.table().ruling(SagaRulings.VITAL_TRANSFER_COST) == SagaRulings.TransferCost.RESTORED;
        int given = byRestored ? restored : nominal;
        use.psion().note(PAID, given, given / 2);
        Health.hurt(use.psion(), given / 2);
        use.report(Quantity.HEALED, restored);
    }
}
