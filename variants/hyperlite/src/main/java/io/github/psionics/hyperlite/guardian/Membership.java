package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.function.Function;

/** Joining the Order, which gives all of its powers. */
public final class Membership {
    static final Citation POWERS = Hyperlite.SOURCE.heading("Guardian Powers");
    private static final Clause OUTSIDER = POWERS.text("guardian.outsider", "{0} is not a Guardian.");
    static final Requirement<HyperliteSheet> GUARDIAN = Requirement.of(
            sheet -> sheet.traits().guardian(),
            sheet -> sheet.withTraits(sheet.traits()
                    .withGuardian(true)
                    .withFencing(Math.max(1, sheet.traits().fencing()))),
            OUTSIDER);

    private static final int BOUNTY = 1_000_000;
    private static final Citation CITED = Hyperlite.SOURCE.heading("Order of Guardians");

    private static final Clause AGAIN = CITED.reading(
            "guardian.join.again", "{0} is a Guardian already.", "The Order's training is given once, on joining.");
    private static final Clause ARMED = Headings.WEAPON.text(
            "guardian.join.armed", "{0} receives a Laserblade and +1 in Fencing, and now has Fencing {1}.");
    private static final Clause SWORN = Hyperlite.SOURCE
            .heading("Guardian Code")
            .text("guardian.join.code", "{0} is sworn to justice, compassion, courtesy, dignity and loyalty.");
    private static final Clause WANTED =
            CITED.text("guardian.join.bounty", "Taken alive, {0} is worth {1} SEC to the Emperor.");

    static final ActionType<HyperliteSheet> JOIN = Attempt.define("join", CITED, Membership::admit)
            .summary("The character becomes a Guardian, with the five powers, a Laserblade and 1 more in Fencing.")
            .addReadings(Headings.WEAPON.reading(
                    "guardian.reading.fencing",
                    "The Order's +1 adds to any Fencing that the character has.",
                    "It is written as a bonus and not as a rank."))
            .downtime(Timing.LONGER)
            .refusing(AGAIN, (recruit, action) -> recruit.sheet().traits().guardian())
            .build();

    private Membership() {}

    /** Starts one of the five powers, which still needs its summary. */
    static ActionType.Builder<HyperliteSheet> power(String id, Function<Attempt, Verdict> body) {
        return Attempt.define(id, POWERS, body).addRequirements(GUARDIAN);
    }

    public static Action<HyperliteSheet> join(String character) {
        return JOIN.by(character);
    }

    private static Verdict admit(Attempt attempt) {
        Traits traits = attempt.traits();

        int fencing = Limits.saturate(traits.fencing() + 1L);
        attempt.setTraits(traits.withGuardian(true).withFencing(fencing).withDisarmed(false));
        attempt.actor().note(ARMED, fencing);
        attempt.actor().note(SWORN);
        return attempt.achieves(WANTED, BOUNTY);
    }
}
