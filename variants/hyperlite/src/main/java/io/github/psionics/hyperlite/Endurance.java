package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;

/** Losing and regaining END and the other physical abilities. */
public final class Endurance {
    /** How much END the host gives back. */
    public static final Param<Integer> END = Param.number("end", "How much END comes back.", 0, Limits.NUMBER);

    private static final Citation CITED = Hyperlite.USING;
    static final List<Clause> READINGS = List.of(
            CITED.reading(
                    "reading.end",
                    "In all three systems END is paid whether the roll passes or not, and a creature at END 0 is exhausted.",
                    "Only the Institute says so, but the other two burn the same END and offer no other rule."),
            CITED.reading(
                    "reading.exhaustion",
                    "Exhaustion takes 2 from any ability that a power tests, PSI included. It begins after the use that empties END.",
                    "The text calls PSI an ability, and the use was begun with END in hand."));

    private static final Clause EXHAUSTED =
            CITED.text("exhausted", "{0} is exhausted: abilities count 2 lower, and each round allows a single move.");
    private static final Clause EMPTIED = CITED.host(
            "ability.emptied", "{0} has no {1} left; the host says whether that means wounded, unconscious or dying.");
    private static final Clause RETURNS = Hyperlite.SOURCE
            .heading("Astral Projection")
            .text("astral.forced-back", "{0} cannot stay out of the body, and is pulled back into it.");

    static final ActionType<HyperliteSheet> RECOVER = ActionType.<HyperliteSheet>builder(
                    "recover", CITED, "The actor regains as much END as the host says. The sheet holds no maximum.")
            .cost("the rest that the host game asks for")
            .addRequired(END)
            .addResults(Quantity.HEALED)
            .rule(Requirement.ALIVE.then(Endurance::recover))
            .build();

    private Endurance() {}

    /** Returns a creature's regaining of END. */
    public static Action<HyperliteSheet> recover(String actor, int end) {
        return RECOVER.by(actor).with(END, end);
    }

    private static Verdict recover(Use use) {
        use.table().report(Quantity.HEALED, raise(use.actor(), Ability.END, use.get(END)));
        return Outcome.SUCCESS;
    }

    /** Adds to an ability, and returns how much it rose. */
    public static int raise(Creature<HyperliteSheet> creature, Ability ability, int amount) {
        HyperliteSheet sheet = creature.sheet();
        int score = Limits.saturate((long) sheet.score(ability) + amount);
        creature.set(sheet.with(ability, score));
        return score - sheet.score(ability);
    }

    /** Takes from an ability, down to 0. Running out of END exhausts the creature and ends any astral state. */
    public static void lower(Creature<HyperliteSheet> creature, Ability ability, long amount) {
        HyperliteSheet sheet = creature.sheet();
        int score = sheet.score(ability);
        creature.set(sheet.with(ability, (int) Math.max(0, score - amount)));
        if (score > 0 && amount >= score) {
            if (ability == Ability.END) {
                creature.note(EXHAUSTED);
                recallIfSpent(creature);
            } else {
                creature.note(EMPTIED, Message.word(ability.name()));
            }
        }
    }

    /** Ends the astral state of a creature that is dead or out of END. */
    public static void recallIfSpent(Creature<HyperliteSheet> creature) {
        HyperliteSheet sheet = creature.sheet();
        if (sheet.astral() && (sheet.isExhausted() || sheet.isDead())) {
            creature.set(sheet.withAstral(false));
            creature.note(RETURNS);
        }
    }
}
