package io.github.psionics.rule;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/**
 * What the host's steps mean in one system. The library itself counts effects down and ends them; a system overrides
 * only what touches its own sheet. {@link #timePasses} and {@link #eventHappens} may read and
 * change only the creature that they are given.
 */
public interface HostRules<S extends Sheet<S>> {
    Param<Long> SECONDS = Param.of("seconds", "How many seconds pass.", Kind.large(0, Limits.SECONDS));
    /** The size of {@code harm} or {@code mend}, or the damage of a {@code strike}. */
    Param<Dice> AMOUNT = Param.of("amount", "How many points: a number, or dice such as 1d8+1.", Kind.dice());
    /** The sort of {@code harm} or {@code mend}, for a system that gives it no meaning of its own. */
    Param<String> KIND = Param.of("kind", "The host's word for the sort of damage or healing.", Kind.text());

    /** Returns the length of a round. */
    default int roundSeconds() {
        return 6;
    }

    /** Returns the field that holds a creature's health, if it has one. Fights and {@code strike} need it. */
    default Option<NumberField<S>> health() {
        return Option.none();
    }

    /** Tells whether a creature is out of action: it takes no action or reaction, keeps nothing up and cannot dodge. */
    default boolean isDown(S sheet) {
        return isDead(sheet);
    }

    /** Tells whether a creature is dead. The dead must also be down. */
    default boolean isDead(S sheet) {
        return false;
    }

    /** Tells whether a creature that is not down can keep something up from round to round. */
    default boolean canConcentrate(S sheet) {
        return true;
    }

    default Refusal refuseDown(Creature<S> actor) {
        return actor.refuse(HostSteps.DOWN);
    }

    /** Returns the optional parameters of {@code strike}, beside those of {@code harm}. */
    default List<Param<?>> strikeParams() {
        return List.of();
    }

    /** Resolves a weapon attack. A system overrides this to refuse it, or to add its bonuses. */
    default Verdict strike(Strike<S> strike) {
        return strike.resolve();
    }

    /**
     * Brings a sheet from a game saved in an older format up to date.
     *
     * @param name the creature's name
     * @param format the format that it was saved in
     */
    default S upgrade(S sheet, String name, int format) {
        return sheet;
    }

    /** Brings an older format's sheet up to date before it is read, as when an omitted field's default has changed. */
    default Map<String, ?> upgradeData(Map<String, ?> sheet, int format) {
        return sheet;
    }

    /** Returns the optional parameters of {@code harm}; one of them is called {@code kind}. */
    default List<Param<?>> harmParams() {
        return List.of(KIND);
    }

    /** Returns the optional parameters of {@code mend}; one of them is called {@code kind}. */
    default List<Param<?>> mendParams() {
        return List.of(KIND);
    }

    /** Applies the host's damage, and reports {@link Quantity#DAMAGE}. By default the sheet tracks none. */
    default Verdict harm(Creature<S> target, int amount, Action<S> step) {
        target.table().report(Quantity.DAMAGE, amount);
        return Outcome.SUCCESS;
    }

    /** Returns why a creature cannot be healed, if it cannot. It is asked before the amount is rolled. */
    default Option<Refusal> refuseMend(Creature<S> target, Action<S> step) {
        return Option.none();
    }

    /** Applies the host's healing, and reports {@link Quantity#HEALED}. By default the sheet tracks none. */
    default Verdict mend(Creature<S> target, int amount, Action<S> step) {
        target.table().report(Quantity.HEALED, amount);
        return Outcome.SUCCESS;
    }

    /** Runs after the effects that wait on the start of this creature's turn have ended. */
    default void turnStarts(Creature<S> creature) {}

    /** Runs after the effects that wait on the end of this creature's turn have ended. */
    default void turnEnds(Creature<S> creature) {}

    /**
     * Runs for each stretch of time in which none of the creature's timed effects runs out, before they are counted
     * down by it. The stretch may be centuries long, so this must be arithmetic and not a loop.
     */
    default void timePasses(Creature<S> creature, long seconds, boolean resting) {}

    /** Runs for everyone on {@code start-combat}, {@code end-combat}, {@code end-scene} and announced events. */
    default void eventHappens(Creature<S> creature, String event) {}

    /** Runs after the host's {@code set} step has changed the sheet. */
    default void sheetChanged(Creature<S> creature, S before) {}

    /**
     * Returns the sheet, changed so that its creature can take this action, for a question that assumes so. By default
     * it meets the action's requirements. Override this only where a parameter says what is needed.
     */
    default S ableTo(S sheet, Action<S> action) {
        return action.type().needs().grantTo(sheet);
    }

    /** Returns the sheet, changed so that it meets the requirements of a reaction. */
    default S ableToReact(S sheet, Power<S> reaction) {
        return new Requirements<>(reaction.requirements()).grantTo(sheet);
    }
}
