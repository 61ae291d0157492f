package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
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
    /** Marks a system that has no rule of its own for running out of END. */
    public static final Clause BORROWED = CITED.reading(
            "reading.end",
            "END is paid whether the roll passes or not, and a creature at END 0 is exhausted, as at the Institute.",
            "Only the Institute says so, but the other two options burn the same END and offer no other rule.");

    static final List<Clause> READINGS = List.of(
            CITED.reading(
                    "reading.exhaustion",
                    "Exhaustion takes 2 from any ability that a power tests, PSI included. It begins after the use that empties END.",
                    "The text calls PSI an ability, and the use was begun with END in hand."),
            CITED.reading(
                    "reading.wounded",
                    "A creature with STR or AGI at 0 is at least wounded, which takes the same 2 as exhaustion and does not add to it. With STR, AGI and END all at 0 it is at least unconscious.",
                    "The text equates exhaustion with being wounded, and lists wounded, unconscious and dying for abilities at 0 without saying which is when."));

    private static final String EXHAUSTION =
            "{0} is exhausted: abilities count 2 lower, and each round allows a single move.";
    private static final Clause EXHAUSTED = CITED.text("exhausted", EXHAUSTION);
    private static final Clause EXHAUSTED_ELSEWHERE = CITED.reading("exhausted", EXHAUSTION, BORROWED.reason());
    private static final Clause EMPTIED = CITED.reading(
            "ability.emptied",
            "{0} has no {1} left, and is at least wounded: abilities count 2 lower. The host says whether it is worse.",
            "Wounded is the mildest state that the text gives for an ability at 0.");
    private static final Clause COLLAPSES = CITED.reading(
            "ability.all-emptied",
            "{0} has no STR, AGI or END left, and is at least unconscious.",
            "The text lists three states for abilities at 0, and wounded is only the first.");
    private static final Clause FULL =
            CITED.host("end.full", "{0} regains {1} END, since recovery stops at the score of {2}.");
    private static final Clause FALLS_BACK = Hyperlite.SOURCE
            .heading("Astral Projection")
            .reading(
                    "astral.down",
                    "{0} is down, which ends the astral journey.",
                    "Staying out takes a test every 15 minutes, which someone who is down cannot make.");
    private static final Clause RETURNS = Hyperlite.SOURCE
            .heading("Astral Projection")
            .text("astral.forced-back", "{0} has no END left, and is pulled back into the body.");

    static final ActionType<HyperliteSheet> RECOVER = ActionType.<HyperliteSheet>builder(
                    "recover",
                    CITED,
                    "The actor regains as much END as the host says. Recovery stops at maxEnd, if the sheet has one.")
            .cost("the rest that the host game asks for")
            .addRequired(END)
            .addResults(Quantity.HEALED)
            .whileDown(true)
            .timing(Timing.LONGER)
            .rule(Use.rule(Endurance::recover))
            .build();

    private Endurance() {}

    /** Returns a creature's regaining of END. */
    public static Action<HyperliteSheet> recover(String actor, int end) {
        return RECOVER.by(actor).with(END, end);
    }

    private static Verdict recover(Use use) {
        if (use.actor().isDead()) {
            return use.actor().refuse(HyperliteHost.DEAD);
        }
        use.table().report(Quantity.HEALED, restore(use.actor(), Ability.END, use.get(END)));
        return Outcome.SUCCESS;
    }

    /** Gives back points of an ability, no further than the END score, and returns how many came back. */
    static int restore(Creature<HyperliteSheet> creature, Ability ability, int amount) {
        HyperliteSheet sheet = creature.sheet();
        int score = ability == Ability.END ? sheet.traits().maxEnd().getOrElse(Integer.MAX_VALUE) : Integer.MAX_VALUE;
        int room = Math.max(0, score - sheet.score(ability));
        if (amount > room) {
            creature.note(FULL, room, score);
        }
        return raise(creature, ability, Math.min(amount, room));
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
        if (score == 0 || amount < score) {
            return;
        }
        if (creature.sheet().isDown()) {
            if (!sheet.isDown()) {
                creature.note(COLLAPSES);
            }
        } else if (ability == Ability.END) {
            creature.note(creature.table().rulebook().readings().contains(BORROWED) ? EXHAUSTED_ELSEWHERE : EXHAUSTED);
        } else {
            creature.note(EMPTIED, Message.word(ability.name()));
        }
        recallIfSpent(creature);
    }

    /** Ends the astral state of a creature that is down or out of END. */
    public static void recallIfSpent(Creature<HyperliteSheet> creature) {
        HyperliteSheet sheet = creature.sheet();
        if (sheet.astral() && (sheet.isExhausted() || sheet.isDown())) {
            creature.set(sheet.withAstral(false));
            creature.note(sheet.isExhausted() ? RETURNS : FALLS_BACK);
        }
    }
}
