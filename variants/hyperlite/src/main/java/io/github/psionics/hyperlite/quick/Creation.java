package io.github.psionics.hyperlite.quick;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** Rolls a new psion's PSI and powers. */
public final class Creation {
    public static final Quantity TOP_RANK = new Quantity("topRank", "The highest rank rolled.");

    private static final int LOWEST_PSI = 2;
    private static final int POWER_DICE = 3;
    private static final Citation CITED = QuickPower.CITED;
    private static final Clause AGAIN =
            CITED.text("quick.create.again", "{0} has powers already, and can never gain others.");
    private static final Clause PSI_ROLL = CITED.text("quick.create.psi-roll", "the new PSI");
    private static final Clause PSI =
            CITED.text("quick.create.psi", "{0} has PSI {1}, which is the roll less {2} for terms served.");
    private static final Clause LEAST = CITED.text(
            "quick.create.least-psi",
            "The roll less the terms served is {1}, and {0} gets the least PSI there is, which is {2}.");
    private static final Clause POWER_ROLL = CITED.text("quick.create.power-roll", "a rank in a power");
    private static final Clause GAINS = CITED.text("quick.create.rank", "{0} gains a rank in {1}.");
    private static final Clause OUTLAW = CITED.text(
            "quick.create.outlaw", "Psionics is against the law: {0} becomes a hunted outcast if found out.");

    static final ActionType<HyperliteSheet> ACTION = Attempt.define("create", CITED, Creation::create)
            .summary(
                    "PSI is 2D less the terms served, and at least 2. Each of three more dice then gives a rank in a power: 1 Telepathy, 2 Clairvoyance, 3 Telekinesis, 4 Somakinesis, 5 Teleportation, 6 Photokinesis.")
            .addResults(TOP_RANK)
            .addReadings(CITED.reading(
                    "quick.reading.create",
                    "The three dice are read one by one against the list of powers, and repeats stack.",
                    "The list has no numbers, but the worked example reads it so."))
            .downtime(Timing.NONE)
            .refusing(AGAIN, (psion, action) -> !psion.sheet().traits().powers().isEmpty())
            .build();

    private Creation() {}

    /** Returns the awakening of a character's powers. */
    public static Action<HyperliteSheet> by(String character) {
        return ACTION.by(character);
    }

    private static Verdict create(Attempt attempt) {
        Creature<HyperliteSheet> psion = attempt.actor();
        Traits traits = attempt.traits();

        int rolled = psion.roll(Attempt.TWO_DICE, PSI_ROLL) - traits.terms();
        int psi = Math.max(LOWEST_PSI, rolled);
        if (rolled < psi) {
            psion.note(LEAST, rolled, psi);
        } else {
            psion.note(PSI, psi, traits.terms());
        }
        KnownPowers ranks = KnownPowers.NONE;
        int topRank = 0;
        for (int die = 0; die < POWER_DICE; die++) {
            QuickPower power = QuickPower.ALL.get(psion.roll(Dice.die(6), POWER_ROLL) - 1);
            int rank = ranks.rank(power.id()) + 1;
            ranks = ranks.withRank(power.id(), rank);
            topRank = Math.max(topRank, rank);
            psion.note(GAINS, power.word);
        }
        attempt.setTraits(traits.withPsi(psi).withPowers(ranks));
        psion.note(OUTLAW);
        attempt.table().report(TOP_RANK, topRank);
        return Outcome.SUCCESS;
    }
}
