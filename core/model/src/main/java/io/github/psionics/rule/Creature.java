package io.github.psionics.rule;

import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.engine.table.CreatureState;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/**
 * One creature at the {@link Table}: its sheet as the rule has left it so far, its dice and its player's choices. In
 * every clause given here, {@code {0}} is this creature's name, and an enum constant among the arguments becomes a
 * {@linkplain io.github.psionics.text.Message#word word} that a host can translate.
 */
public sealed interface Creature<S extends Sheet<S>> permits CreatureState {
    Table<S> table();

    /** Returns the name as the scene spells it. */
    String name();

    /** Returns the sheet as it now stands. */
    S sheet();

    void set(S sheet);

    /** Returns the effects as they now stand. */
    default Effects effects() {
        return sheet().effects();
    }

    /** Tells whether it is out of action. */
    default boolean isDown() {
        return table().rulebook().hostRules().isDown(sheet());
    }

    default boolean isDead() {
        return table().rulebook().hostRules().isDead(sheet());
    }

    /** Tells whether this is its turn: the one that is open or, with none open, the one in which it is acting. */
    boolean isOnTurn();

    /** Tells whether it is its turn, and it bears an effect of this kind that began before the turn did. */
    boolean isLimitedBy(EffectKind kind);

    /** Rolls to dodge or brace against a roll, and tells whether that worked. One that is down makes no roll. */
    boolean dodges(Roll attack, Formula formula, Tie tie, Clause purpose);

    /** Rolls a check. Every roll that decides success goes through here. */
    Roll check(Check check, Clause purpose);

    /** Rolls dice for an amount, such as damage, and returns the total. */
    int roll(Dice dice, Clause purpose);

    /**
     * Rolls dice for an amount of which only a function matters, such as half of it, and returns that. Exact odds merge
     * neighbouring totals that come to the same. The function must be pure.
     */
    int roll(Dice dice, Clause purpose, IntUnaryOperator worth);

    /**
     * Rolls one die until it shows an acceptable face, as for "reroll duplicates", and returns that face.
     *
     * @throws IllegalArgumentException if no face is acceptable
     */
    int rollUntil(int sides, IntPredicate acceptable, Clause purpose);

    /**
     * Runs the body up to {@code times} times, stopping once it returns false. Exact odds merge equal sheets between
     * passes, so a long run of rolls stays cheap. The body keeps its state on this creature's sheet and reads no other.
     */
    void repeat(long times, Predicate<Creature<S>> body);

    /** Asks this creature's player a question of yes or no, whose default is no. One that is down takes no reaction. */
    boolean accepts(Choice choice, Object... arguments);

    /** Asks this creature's player to pick one option. The first is the default; a lone one is not asked. */
    <T> T choose(Choice choice, List<T> options, Object... arguments);

    /** Puts an effect on this creature. */
    void gain(Effect effect);

    /** Puts an effect on this creature in place of any {@linkplain Effect#isLike like it}. */
    void renew(Effect effect);

    /**
     * Puts an effect on this creature without weakening or shortening one like it. If neither covers the other, both
     * stay, so read the amount with {@link Effects#strongest}.
     *
     * @return false if it changed nothing
     */
    boolean reinforce(Effect effect);

    /** Takes the matching effects off this creature, without what they do when they run out. */
    void lose(Predicate<Effect> which);

    /** Takes the effects of one kind off this creature. */
    default void lose(EffectKind kind) {
        if (effects().has(kind)) {
            lose(effect -> effect.is(kind));
        }
    }

    /** Records a cost for the explanation and for a host's screen. The rule itself takes it off the sheet. */
    void pays(long amount, String resource, Clause rule);

    /** Adds a line to the explanation. */
    void note(Clause clause);

    /** Adds a line with one number. */
    void note(Clause clause, long first);

    /** Adds a line with two numbers. */
    void note(Clause clause, long first, long second);

    /** Adds a line with any arguments. Unless the clause is marked, only this creature's player sees it. */
    void note(Clause clause, Object... arguments);

    /** Returns a refusal that names this creature as its cause, for the rule to return. */
    Refusal refuse(Clause clause, Object... arguments);
}
