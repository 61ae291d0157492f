package io.github.psionics.text;

import io.vavr.control.Option;

/**
 * Which players may know what a {@link Clause} says. The GM knows everything.
 *
 * @param audience who may see it whole
 * @param seenAs what anyone else who is present sees in its place, if anything
 * @param hidesModifiers for the purpose of a roll, whether the dice or the modifiers give another creature away
 */
public record Secrecy(Audience audience, Option<Clause> seenAs, boolean hidesModifiers) {
    /** Known to the creature concerned, and to no one else. */
    public static final Secrecy PRIVATE = new Secrecy(Audience.OWNER, Option.none(), false);

    /** Who may see something, from the fewest up. */
    public enum Audience {
        /** No player. */
        GM,
        /** The player of the creature concerned. */
        OWNER,
        /** That player, and the actor's. */
        ACTOR,
        /** Everyone present. */
        EVERYONE
    }
}
