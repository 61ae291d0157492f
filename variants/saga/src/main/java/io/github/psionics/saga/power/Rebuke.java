package io.github.psionics.saga.power;

import io.github.psionics.check.Roll;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Psicraft;
import io.github.psionics.saga.Reactions;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;

/** Turns a power aside, or back on its creator. Give an action {@code facing(Rebuke.POWER)}, or answer the choice. */
public final class Rebuke {

    private static final Citation CITED = Saga.SOURCE.heading("Rebuke");
    private static final int MARGIN_TO_REFLECT = 3;

    /** The offer to a psion at whom a power is aimed. */
    public static final Choice OFFER = Choice.reaction("rebuke", CITED.text("rebuke.offer", "Does {0} rebuke {1}?"));

    private static final Choice REFLECT =
            OFFER.followUp("reflect", CITED.text("rebuke.reflect", "Does {0} turn it on {1}?"));
    private static final Clause UNPROMPTED =
            CITED.text("rebuke.unprompted", "{0} can use Rebuke only as a reaction, when a power is aimed at it.");
    private static final Clause TURNED_ASIDE = CITED.text(
                    "rebuke.aside", "The check of {0} is at least that of {1}, so {0} turns the power aside.")
            .seenAs("{0} turns the power aside.");
    private static final Clause FALLS_SHORT = CITED.text(
                    "rebuke.short", "The check of {0} is lower than that of {1}, so the power goes on.")
            .seenAs("{0} tries to turn the power aside, and fails.");
    private static final Clause AHEAD =
            CITED.text("rebuke.ahead", "{0} is ahead by 3 or more, and so may send it back.");
    private static final Clause BOTH = CITED.text(
                    "rebuke.both", "Reflected twice, the power falls on both {0} and {1}.")
            .open();

    /** The power. */
    public static final SagaPower POWER = SagaPower.builder(
                    "rebuke",
                    CITED,
                    "A reaction to a power that is aimed at the psion and has not already failed. Matching its check cancels it, and beating it by 3 may turn it on its creator. The creator may rebuke in turn; a second reflection strikes both.")
            .timing(Timing.REACTION)
            .aim(Aim.SELF)
            .addReadings(
                    CITED.reading(
                            "reading.rebuke-chain",
                            "The creator needs a Rebuke of its own, and rolls against the rebuker's check. If it only cancels, no one suffers; a second reflection ends the chain.",
                            "The text gives the second reflection a final result, and the last check rolled is the one to answer."),
                    CITED.reading(
                            "reading.rebuke-reflected",
                            "A reflected power keeps its check, strikes its creator once however many reflect it, and does nothing if the creator is no fit target. Against an area, Rebuke protects only its user.",
                            "It is the same power redirected, away from the one who rebukes it."))
            .requirement(use -> Option.some(use.psion().refuse(UNPROMPTED)))
            .effect(use -> use.psion().refuse(UNPROMPTED))
            .build();

    private Rebuke() {}

    /** Offers Rebuke to one target of a power whose check has been rolled, and plays out the chain. */
    public static Fallout offer(Use use, Creature<SagaSheet> target) {
        Creature<SagaSheet> creator = use.psion();
        if (target.equals(creator)) {
            return new Fallout(true, Option.none());
        }
        Option<Answer> first = answer(target, creator, use.roll(), use.power());
        if (first.isEmpty() || !first.get().reflects) {
            return new Fallout(!first.exists(Answer::cancels), Option.none());
        }
        Option<Answer> second = answer(creator, target, first.get().roll, use.power());
        boolean both = second.exists(Answer::reflects);
        if (both) {
            creator.note(BOTH, target.name());
        }
        return new Fallout(both, Option.when(both || !second.exists(Answer::cancels), target));
    }

    private static Option<Answer> answer(
            Creature<SagaSheet> rebuker, Creature<SagaSheet> sender, Roll theirs, SagaPower power) {
        return Reactions.offer(rebuker, POWER, OFFER, Message.word(power.id()), () -> {
            Roll roll = Psicraft.rollInAnswer(rebuker);
            boolean cancels = roll.atLeast(theirs.total());
            rebuker.note(cancels ? TURNED_ASIDE : FALLS_SHORT, sender.name());
            if (!cancels || !roll.atLeast(theirs.total() + (long) MARGIN_TO_REFLECT)) {
                return new Answer(roll, cancels, false);
            }
            rebuker.note(AHEAD);
            return new Answer(roll, true, rebuker.accepts(REFLECT, sender.name()));
        });
    }

    private record Answer(Roll roll, boolean cancels, boolean reflects) {}

    /**
     * Where a power falls after one target's Rebuke.
     *
     * @param onTarget whether that target still suffers it
     * @param reflectedBy the rebuker, if the creator now suffers it
     */
    public record Fallout(boolean onTarget, Option<Creature<SagaSheet>> reflectedBy) {}
}
