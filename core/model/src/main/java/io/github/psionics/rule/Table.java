package io.github.psionics.rule;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.engine.scene.SceneEditor;
import io.github.psionics.field.Quantity;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * All that a rule can use while it runs: the creatures, the dice, the players' choices and the rulings. What the rule
 * changes here becomes the result, or is dropped if the rule refuses.
 */
public sealed interface Table<S extends Sheet<S>> permits SceneEditor {
    /** Returns the rules in use, which may be a house variant's. */
    Rulebook<S> rulebook();

    boolean inCombat();

    /** Returns the value of a ruling, and records that it was consulted. */
    <E> E ruling(Ruling<E> ruling);

    Creature<S> actor();

    /** Returns the creature that the parameter {@code target} names. */
    Creature<S> target();

    /**
     * Returns a creature by name; the same object each time.
     *
     * @throws BadInputException if it is not in the scene
     */
    Creature<S> creature(String name);

    /**
     * Returns several creatures by name.
     *
     * @throws BadInputException if one is not in the scene, or is listed twice
     */
    List<? extends Creature<S>> creatures(List<String> names);

    boolean has(String name);

    /** Reports one of the action's numbers, replacing any earlier report of it. */
    void report(Quantity quantity, long value);

    /** Reports a number that depends on many targets, without making exact odds work it out unless it is asked for. */
    void report(Quantity quantity, Tally value);

    /** Tells whether any choice could get an answer other than its default. If not, a rule need not list options. */
    boolean mayAsk();

    /** Tells whether anyone could take any reaction. */
    boolean mayReact();

    /** Tells whether anyone could answer yes to this choice. For a reaction, ask {@link Trigger#mayBeAnswered}. */
    boolean mayAccept(Choice choice);

    /**
     * Does the same thing to several creatures, independently and in order; exact odds then cost polynomial time. The
     * body may roll dice for anyone and ask questions of earlier rolls, but may read and change only the sheet of the
     * creature that it is given, and may not report.
     *
     * @param body returns a small value, with {@code equals}, that says how it went for that creature
     * @throws BadInputException if a name is absent or listed twice
     */
    <T> Each<S, T> each(List<String> names, Function<Creature<S>, T> body);

    /** Runs the body on every creature of the scene, with the same limits as {@link #each}. */
    void everyone(Consumer<Creature<S>> body);

    /** Ends everyone's effects that last until this event. */
    void announce(Duration.UntilEvent event);
}
