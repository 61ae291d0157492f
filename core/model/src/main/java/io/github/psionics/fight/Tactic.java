package io.github.psionics.fight;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Condition;
import java.util.ArrayList;
import java.util.List;

/**
 * One entry of a creature's tactics: what to do, at whom, and when. A turn goes down the entries once, and skips any
 * whose conditions fail or that the rules refuse. A free action lets the turn go on, and any other ends it.
 *
 * <pre>{@code Tactic.of(PsychicSuccor.by("kira")).at(Tactic.Aim.WEAKEST_ALLY).when(HP.of(Tactic.TARGET).atMost(4))}</pre>
 *
 * @param action what to do. Its actor is replaced by whoever follows the tactic
 * @param aim at whom
 * @param conditions what must hold; they may name any creature, {@link #ACTOR} or {@link #TARGET}
 */
public record Tactic<S extends Sheet<S>>(Action<S> action, Aim aim, List<Condition<? super S>> conditions) {
    /** In a condition, whoever follows the tactic. */
    public static final String ACTOR = "actor";

    /** In a condition, the creature that the aim picks; the first, if it picks several. */
    public static final String TARGET = "target";

    /** Whom a tactic picks. Foes are those of other sides who are not down, and ties go to the first in the order. */
    public enum Aim {
        /** The actor, unless the action already has a target or needs none. */
        SELF,
        /** The first foe in the order. */
        FIRST_FOE,
        /** The foe with the least health. */
        WEAKEST_FOE,
        /** Any foe, by the dice. */
        RANDOM_FOE,
        /** Every foe, for an action that takes several targets. */
        FOES,
        /** The one of the actor's side with the least health: perhaps the actor, or one who is down, but not the dead. */
        WEAKEST_ALLY
    }

    public Tactic {
        conditions = List.copyOf(conditions);
    }

    /** Returns the entry that always tries this action, aimed at its own actor. */
    public static <S extends Sheet<S>> Tactic<S> of(Action<S> action) {
        return new Tactic<>(action, Aim.SELF, List.of());
    }

    public Tactic<S> at(Aim whom) {
        return new Tactic<>(action, whom, conditions);
    }

    /** Returns this entry with one more condition. */
    public Tactic<S> when(Condition<? super S> condition) {
        List<Condition<? super S>> more = new ArrayList<>(conditions);
        more.add(condition);
        return new Tactic<>(action, aim, more);
    }
}
