package io.github.psionics;

import io.github.psionics.engine.HostSteps;
import io.github.psionics.engine.SheetParams;
import io.github.psionics.field.Patch;
import io.github.psionics.rule.HostRules;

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
        return HostSteps.<S>step("harm").at(target).with(HostRules.AMOUNT, amount);
    }

    /** Applies the host's healing. */
    public static <S extends Sheet<S>> Action<S> mend(String target, int amount) {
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

    /** Takes a creature out of the scene. Effects that wait on its turns end. */
    public static <S extends Sheet<S>> Action<S> exit(String actor) {
        return HostSteps.<S>step("exit").by(actor);
    }
}
