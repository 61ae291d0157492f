package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.REBUKE;

import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.AimedPower;
import io.github.psionics.text.Clause;

/** Turns a power aside, or back on its creator. Give an action {@code facing(Rebuke.POWER)}, or answer the choice. */
public final class Rebuke {
    private static final int MARGIN_TO_REFLECT = 3;
    private static final Clause OFFER = REBUKE.text("rebuke.offer", "Does {0} rebuke {1}?");
    private static final Clause REFLECT = REBUKE.text("rebuke.reflect", "Does {0} turn it on {1}?");
    private static final Clause TURNED_ASIDE = REBUKE.text(
                    "rebuke.aside", "The check of {0} is at least that of {1}, so {0} turns the power aside.")
            .open();
    private static final Clause FALLS_SHORT = REBUKE.text(
                    "rebuke.short",
                    "The check of {0} is lower than that of {1}, so its Rebuke fails and the power goes on.")
            .open();
    // A failed Farseeing must not tell its user that the creature lives.
    private static final Clause FALLS_SHORT_UNSEEN = REBUKE.text("rebuke.short", FALLS_SHORT.english());
    private static final Clause AHEAD =
            REBUKE.text("rebuke.ahead", "{0} is ahead by 3 or more, and so may send it back.");

    public static final SagaPower POWER = SagaPower.builder(
                    "rebuke",
                    REBUKE,
                    "A reaction to a power that is aimed at the psion and has not already failed. Matching its check cancels it, and beating it by 3 may turn it on its creator. The creator may rebuke in turn; a second reflection strikes both.")
            .aim(Aim.SELF)
            .addReadings(
                    REBUKE.reading(
                            "reading.rebuke-chain",
                            "The creator needs a Rebuke of its own, and rolls against the rebuker's check. If it only cancels, no one suffers; a second reflection ends the chain.",
                            "The text gives the second reflection a final result, and the last check rolled is the one to answer."),
                    REBUKE.reading(
                            "reading.rebuke-reflected",
                            "A reflected power keeps its check, strikes its creator once however many reflect it, and does nothing if the creator is no fit target. Against an area, Rebuke protects only its user.",
                            "It is the same power redirected, away from the one who rebukes it."))
            .reactsToPower(OFFER, aimed -> true, Rebuke::rebuke)
            .build();

    private Rebuke() {}

    private static AimedPower rebuke(Use use, AimedPower aimed) {
        Creature<SagaSheet> rebuker = use.psion();
        long theirs = aimed.check().total();
        boolean cancels = use.roll().atLeast(theirs);
        Clause fails = aimed.power().secret() ? FALLS_SHORT_UNSEEN : FALLS_SHORT;
        rebuker.note(cancels ? TURNED_ASIDE : fails, aimed.sender().name());
        if (!use.roll().atLeast(theirs + MARGIN_TO_REFLECT)) {
            return cancels ? aimed.cancelled() : aimed;
        }
        rebuker.note(AHEAD);
        Choice reflect = Choice.reaction(use.power().id(), OFFER).followUp("reflect", REFLECT);
        return rebuker.accepts(reflect, aimed.sender().name()) ? aimed.reflectedBy(use) : aimed.cancelled();
    }
}
