package io.github.psionics.text;

import java.util.Set;

/**
 * Where the players of some creatures stand towards one action, which decides the facts that they may know.
 *
 * @param creatures the names of their creatures, as the scene spells them
 * @param usesPower whether one of those is the actor, of an action of the system's own
 * @param witnesses whether they know that the action was taken
 * @param alerted whether they know at least that something is being done to them
 * @param secretAction whether the action is a secret one
 */
public record Viewer(
        Set<String> creatures, boolean usesPower, boolean witnesses, boolean alerted, boolean secretAction) {
    public Viewer {
        creatures = Set.copyOf(creatures);
    }

    /** Tells whether this creature is theirs. What belongs to no creature is everyone's. */
    public boolean owns(String who) {
        return who.isEmpty() ? witnesses : creatures.contains(who);
    }

    /** Tells whether they see what plainly happens to this creature. */
    public boolean sees(String who) {
        return witnesses || owns(who);
    }

    /** Tells whether they may know all that a clause says of this creature. */
    public boolean mayKnow(String who, Clause clause) {
        return switch (clause.secrecy().audience()) {
            case GM -> false;
            case OWNER -> alerted && owns(who);
            case ACTOR -> usesPower || (alerted && owns(who));
            case EVERYONE -> sees(who);
        };
    }
}
