package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** One action under way: its actor, its parameters, its cost in END and its tests. */
public final class Use {
    /** What the other side adds to its 2D. */
    public static final Param<Integer> OPPOSITION = Param.number(
            "opposition", "What the defender adds to 2D in a Test of Competition.", -Limits.NUMBER, Limits.NUMBER);
    /** Whether the actor can see what the power needs to. */
    public static final Param<Boolean> LINE_OF_SIGHT = Param.of(
                    "lineOfSight", "Whether the actor can see the object or the destination.", Kind.flag())
            .orElse(true);
    /** The dice of most tests. */
    public static final Dice TWO_DICE = Dice.of(2, 6);

    private static final Citation CITED = Hyperlite.SOURCE.heading("Using Your New Powers");
    private static final Formula DEFENDING = Formula.of(TWO_DICE);
    private static final Clause TOO_COSTLY = Hyperlite.USING.ruled("end.short", "{0} needs {1} END and has {2}.");
    private static final Clause OVERDRAWN =
            Hyperlite.USING.text("end.overdrawn", "{0} is {1} END short, and risks an injury of the host's choosing.");

    static final List<Clause> READINGS = List.of(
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
                    "Damage is reported and not applied: the host shares it out among STR, AGI and END.",
                    "How a wound is shared out belongs to the core rules."));

    private final Creature<HyperliteSheet> actor;
    private final Action<HyperliteSheet> action;
    private final HyperliteSheet sheet;
    private final String opponent;

    Use(Creature<HyperliteSheet> actor, Action<HyperliteSheet> action) {
        this.actor = actor;
        this.action = action;
        this.sheet = actor.sheet();
        this.opponent = action.has(Param.TARGET) ? actor.table().target().name() : "the opponent";
    }

    /** Returns the check of a Test of Self, under the table's ruling on equal rolls. */
    public static Check selfTest(Table<HyperliteSheet> table, Dice dice, Formula limit) {
        boolean equalPasses = table.ruling(HyperliteRulings.SELF_TEST) == HyperliteRulings.SelfTest.AT_MOST;
        return Check.rollUnder(dice, limit, equalPasses ? Tie.ACTOR : Tie.DEFENDER);
    }

    /** Returns the creature that acts. */
    public Creature<HyperliteSheet> actor() {
        return actor;
    }

    /** Returns the table. */
    public Table<HyperliteSheet> table() {
        return actor.table();
    }

    /** Returns the action. */
    public Action<HyperliteSheet> action() {
        return action;
    }

    /** Returns a parameter's value, or its default. */
    public <T> T get(Param<T> param) {
        return action.get(param);
    }

    /** Returns the actor's sheet as the action began, so that the use which empties END is not itself weakened. */
    public HyperliteSheet sheet() {
        return sheet;
    }

    /** Returns the actor's traits as the action began. */
    public Traits traits() {
        return sheet.traits();
    }

    /** Replaces the actor's traits. */
    public void become(Traits traits) {
        actor.set(actor.sheet().withTraits(traits));
    }

    /** Tells whether the actor may declare this whole cost. */
    public boolean affords(long cost) {
        return cost <= sheet.end() || table().ruling(HyperliteRulings.OVERSPEND) == HyperliteRulings.Overspend.ALLOW;
    }

    /** Returns the refusal of a cost that the actor may not declare. */
    public Refusal cannotAfford(long cost) {
        return actor.refuse(TOO_COSTLY, cost, sheet.end());
    }

    /** Takes END from the actor, down to 0. */
    public void pay(long cost, Clause rule) {
        long paid = Math.min(cost, actor.sheet().end());
        if (paid > 0) {
            actor.pays(paid, "END", rule);
            Endurance.lower(actor, Ability.END, paid);
        }
        if (paid < cost) {
            actor.note(OVERDRAWN, cost - paid);
        }
    }

    /** Makes a Test of Self. */
    public boolean passes(Dice dice, Formula limit, Clause purpose) {
        return actor.check(selfTest(table(), dice, limit), purpose).passes();
    }

    /** Tells whether the action gives an {@link #OPPOSITION}. */
    public boolean isOpposed() {
        return action.has(OPPOSITION);
    }

    /** Makes a Test of Competition against the {@link #OPPOSITION}. */
    public boolean beats(Formula own, Clause purpose) {
        Formula theirs = DEFENDING.plus("opposition", get(OPPOSITION));
        return actor.check(Check.opposed(own, opponent, theirs, table().ruling(HyperliteRulings.OPPOSED_TIE)), purpose)
                .passes();
    }

    /** Rolls the dice of a success and reports their total, which is never less than 0. */
    public Outcome yields(Quantity result, Dice dice, Clause purpose) {
        if (dice.count() > 0) {
            table().report(result, Math.max(0, actor.roll(dice, purpose)));
        }
        return Outcome.SUCCESS;
    }
}
