package io.github.psionics;

import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.engine.scene.SheetParams;
import io.github.psionics.field.Patch;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Strike;

/**
 * The steps that every system takes, by which a host that owns initiative and weapons says what happened.
 *
 * <pre>{@code scene.roll(Host.harm("guard", 7), dice)}</pre>
 */
public final class Host {
    private Host() {}

    /** Starts a combat. Rest is refused until it ends. */
    public static <S extends Sheet<S>> Action<S> startCombat() {
        return HostSteps.step("start-combat");
    }

    /** Ends the combat, and the effects that last for it. */
    public static <S extends Sheet<S>> Action<S> endCombat() {
        return HostSteps.step("end-combat");
    }

    /** Ends the scene, any combat in it, and the effects that last for either. */
    public static <S extends Sheet<S>> Action<S> endScene() {
        return HostSteps.step("end-scene");
    }

    /** Starts a creature's turn. It moves no clock. */
    public static <S extends Sheet<S>> Action<S> startTurn(String actor) {
        return HostSteps.<S>step("start-turn").by(actor);
    }

    /** Ends a creature's turn. It moves no clock. */
    public static <S extends Sheet<S>> Action<S> endTurn(String actor) {
        return HostSteps.<S>step("end-turn").by(actor);
    }

    /** Moves the clock on by one of the system's rounds. */
    public static <S extends Sheet<S>> Action<S> endRound() {
        return HostSteps.step("end-round");
    }

    /** Moves the clock on, with no one resting. */
    public static <S extends Sheet<S>> Action<S> waitFor(long seconds) {
        return HostSteps.<S>step("wait").with(HostRules.SECONDS, seconds);
    }

    /** Moves the clock on with everyone resting; add {@link Action#by} for just one creature. */
    public static <S extends Sheet<S>> Action<S> rest(long seconds) {
        return HostSteps.<S>step("rest").with(HostRules.SECONDS, seconds);
    }

    /** Deals the host's damage, through shields and reactions. */
    public static <S extends Sheet<S>> Action<S> harm(String target, int amount) {
        return harm(target, Dice.NONE.plus(amount));
    }

    /** Rolls the host's damage, and deals it through shields and reactions. */
    public static <S extends Sheet<S>> Action<S> harm(String target, Dice amount) {
        return HostSteps.<S>step("harm").at(target).with(HostRules.AMOUNT, amount);
    }

    /** Applies the host's healing. */
    public static <S extends Sheet<S>> Action<S> mend(String target, int amount) {
        return mend(target, Dice.NONE.plus(amount));
    }

    /** Rolls the host's healing, and applies it. */
    public static <S extends Sheet<S>> Action<S> mend(String target, Dice amount) {
        return HostSteps.<S>step("mend").at(target).with(HostRules.AMOUNT, amount);
    }

    /** Changes sheet fields, keeping effects and spent powers. */
    public static <S extends Sheet<S>> Action<S> set(String target, Patch<S> fields) {
        return HostSteps.<S>step("set").at(target).with(SheetParams.FIELDS, fields);
    }

    /** Brings a creature into the scene. */
    public static <S extends Sheet<S>> Action<S> enter(String actor, S sheet) {
        return HostSteps.<S>step("enter").by(actor).with(SheetParams.SHEET, sheet);
    }

    /** Takes a creature out of the scene. Effects that wait on its turns, or are aimed at it, end. */
    public static <S extends Sheet<S>> Action<S> exit(String actor) {
        return HostSteps.<S>step("exit").by(actor);
    }

    /** Gives a creature another name. It keeps all that it bears, and all that is aimed at it. */
    public static <S extends Sheet<S>> Action<S> rename(String target, String name) {
        return HostSteps.<S>step("rename").at(target).with(HostSteps.NAME, name);
    }

    /**
     * Returns a weapon attack, which hits if {@code attack} meets {@code needs} and then deals {@code amount} as harm. Add
     * {@link Action#by} and {@link Action#at}. Only systems that have health take it.
     */
    public static <S extends Sheet<S>> Action<S> strike(Dice attack, int needs, Dice amount) {
        return HostSteps.<S>step("strike")
                .with(Strike.ATTACK, attack)
                .with(Strike.NEEDS, needs)
                .with(HostRules.AMOUNT, amount);
    }
}
