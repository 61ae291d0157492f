package io.github.psionics.saga;

import static io.github.psionics.saga.text.Headings.BURN_OUT;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.psion.BurnOutDie;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;

/** The Burn Out d10 as an action of its own. */
public final class BurnOut {
    private static final Clause PAST_HARM =
            BURN_OUT.text("burn.past-harm", "{0} is feral, and Burn Out can do no more harm.");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "burn-out",
                    BURN_OUT,
                    "The Burn Out d10 alone: 1 to 4 costs a point of Constitution, 5 to 8 a point of Wisdom, and 9 or 10 nothing. Under 3, Constitution means death and Wisdom a feral.")
            .addReadings(
                    BURN_OUT.reading(
                            "reading.burn-any",
                            "Any spent power can be burned, even while others are ready.",
                            "Two passages say so, against one that speaks of running out."),
                    BURN_OUT.reading(
                            "reading.burn-harmless",
                            "A 9 or 10 does no harm.",
                            "The die's table is more exact than the remark that damage cannot be avoided."),
                    BURN_OUT.reading(
                            "reading.burn-order",
                            "A burned power still needs its check, costs the die even if it fails, and takes effect before the die is rolled. It stays spent, and lost Wisdom takes no power away.",
                            "Burning out replaces only the spent use; nothing else about using a power is said to change."))
            .timing(Timing.NONE) // Book-keeping, so a fight never offers or advises it.
            .usage(Usage.OTHER.on(Usage.Recipient.SELF))
            .addRequirements(Readiness.PSION)
            .addRulings(SagaRulings.STRAIN_CAP)
            .addGuards(Readiness.ABLE)
            .refusing(PAST_HARM, (psion, action) -> psion.sheet().status() == Status.FERAL)
            .rule((table, action) -> {
                BurnOutDie.roll(table.actor());
                return Outcome.SUCCESS;
            })
            .build();

    private BurnOut() {}

    /** Returns the Burn Out roll alone; to burn a power, give it {@link SagaPower#BURN}. */
    public static Action<SagaSheet> by(String psion) {
        return ACTION.by(psion);
    }
}
