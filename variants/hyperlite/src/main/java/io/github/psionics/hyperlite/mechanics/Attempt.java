package io.github.psionics.hyperlite.mechanics;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One action under way: its actor, its parameters, its cost in END and its tests.
 *
 * @param sheet the actor's sheet as the action began, so that the use which empties END is not itself weakened
 * @param opponent the target, unless there is none or it is the actor
 */
public record Attempt(
        Creature<HyperliteSheet> actor,
        Action<HyperliteSheet> action,
        HyperliteSheet sheet,
        @Nullable Creature<HyperliteSheet> opponent,
        Wounds wounds) {
    /** The dice of most tests. */
    public static final Dice TWO_DICE = Dice.of(2, 6);

    public static final Formula BARE_ROLL = Formula.of(TWO_DICE);

    private static final Citation CITED = Headings.TESTS;

    private static final Clause HELPLESS = CITED.reading(
                    "opponent.down",
                    "{0} is down, and makes no opposed roll.",
                    "Someone who is unconscious or dead can neither dodge nor fight back.")
            .toActor();
    private static final Clause RANGE_VALUE = CITED.reading(
            "range.value",
            "{0} reaches to {1} range, whose Range value is {2}.",
            "The worked example counts Far as 2, and there are three bands.");

    public static final List<Clause> READINGS = List.of(
            CITED.reading(
                    "reading.round",
                    "A round lasts 6 seconds.",
                    "The chapter speaks of rounds and gives them no length, so the library's usual one stands."),
            CITED.reading(
                    "reading.tests",
                    "D is a d6. A Test of Self rolls 2D unless a power gives its own dice, and in a Test of Competition each side rolls 2D and adds its bonuses.",
                    "The chapter leaves this to core rules that were not found, and 2D is its usual roll."),
            CITED.reading(
                    "reading.range",
                    "Near, Far and Too Far have the Range values 1, 2 and 3.",
                    "The worked example counts Far as 2, and there are three bands."),
            CITED.reading(
                    "reading.damage",
                    "A power's damage is reported and not applied: the host shares it out among STR, AGI and END. In a fight the library is the host.",
                    "How a wound is shared out belongs to the core rules."));

    public static Attempt of(Table<HyperliteSheet> table, Action<HyperliteSheet> action, Wounds wounds) {
        Creature<HyperliteSheet> actor = table.actor();
        Creature<HyperliteSheet> target = action.has(Param.TARGET) ? table.target() : actor;
        return new Attempt(actor, action, actor.sheet(), target.equals(actor) ? null : target, wounds);
    }

    /** Starts an action of Quick Powers or of the Guardians, which still needs its summary. */
    public static ActionType.Builder<HyperliteSheet> define(
            String id, Citation citation, Function<Attempt, Verdict> body) {
        return ActionType.<HyperliteSheet>builder(id, citation, "")
                .rule((table, action) -> body.apply(of(table, action, Wounds.ELSEWHERE)));
    }

    /** Returns the purpose of a roll that the text calls for without naming its dice. */
    public static Clause twoDiceTest(Citation citation, String key, String purpose) {
        return citation.reading(
                key,
                purpose,
                "The text calls for the roll and leaves its dice to the core rules; 2D is the chapter's usual roll.");
    }

    /** Returns the check of a Test of Self, under the table's ruling on equal rolls. */
    public static Check selfTest(Table<HyperliteSheet> table, Dice dice, Formula limit) {
        boolean equalPasses = table.ruling(HyperliteRulings.SELF_TEST) == HyperliteRulings.SelfTest.AT_MOST;
        return Check.rollUnder(dice, limit, equalPasses ? Tie.ACTOR : Tie.DEFENDER);
    }

    public Table<HyperliteSheet> table() {
        return actor.table();
    }

    /** Returns a parameter's value, or its default. */
    public <T> T get(Param<T> param) {
        return action.get(param);
    }

    /** Returns the actor's traits as the action began. */
    public Traits traits() {
        return sheet.traits();
    }

    public void setTraits(Traits traits) {
        actor.set(actor.sheet().withTraits(traits));
    }

    public Refusal refuse(Clause clause, Object... arguments) {
        return actor.refuse(clause, arguments);
    }

    /** Takes END from the actor, down to 0. */
    public void pay(long cost, Clause rule) {
        wounds.pay(actor, cost, rule);
    }

    /** Makes a Test of Self. */
    public boolean passes(Dice dice, Formula limit, Clause purpose) {
        return actor.check(selfTest(table(), dice, limit), purpose).passes();
    }

    /** Makes a Test of Self on 2D against one score. */
    public boolean passes(String ability, int score, Clause purpose) {
        return passes(TWO_DICE, sheet.limit(ability, score), purpose);
    }

    /** Returns a band's Range value, and says in the explanation what it is. */
    public int rangeValue(Range range) {
        actor.note(RANGE_VALUE, range, range.value());
        return range.value();
    }

    /** Tells whether the action gives an opposition. */
    public boolean isOpposed() {
        return action.has(Use.OPPOSITION);
    }

    /** Tells whether a creature can make an opposed roll, and says so in the explanation if it cannot. */
    public static boolean resists(Creature<HyperliteSheet> defender) {
        boolean down = defender.sheet().isDown();
        if (down) {
            defender.note(HELPLESS);
        }
        return !down;
    }

    /** Makes a Test of Competition against the opposition, or against bare dice if there is none. */
    public boolean beats(Formula own, Clause purpose) {
        return beats(own, BARE_ROLL.plus("opposition", isOpposed() ? get(Use.OPPOSITION) : 0), purpose);
    }

    /** Makes a Test of Competition, which an opponent who is down loses with no roll. */
    public boolean beats(Formula own, Formula theirs, Clause purpose) {
        if (opponent != null && !resists(opponent)) {
            return true;
        }
        Tie tie = table().ruling(HyperliteRulings.OPPOSED_TIE);
        String name = opponent == null ? "the opponent" : opponent.name();
        return actor.check(Check.opposed(own, name, theirs, tie), purpose).passes();
    }

    /** Says in the explanation what a success achieves. */
    public Outcome achieves(Clause what, Object... arguments) {
        actor.note(what, arguments);
        return Outcome.SUCCESS;
    }

    /** Rolls the dice of a success and reports their total, which is never less than 0. */
    public Outcome yields(Quantity result, Dice dice, Clause purpose) {
        if (dice.count() > 0) {
            table().report(result, Math.max(0, actor.roll(dice, purpose)));
        }
        return Outcome.SUCCESS;
    }
}
