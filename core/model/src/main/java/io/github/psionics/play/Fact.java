package io.github.psionics.play;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.effect.Effect;
import io.github.psionics.engine.built.EngineBuilt;
import io.github.psionics.engine.built.ImmutableCheckJudged;
import io.github.psionics.engine.built.ImmutableChoiceMade;
import io.github.psionics.engine.built.ImmutableContestDecided;
import io.github.psionics.engine.built.ImmutableCostPaid;
import io.github.psionics.engine.built.ImmutableEffectChanged;
import io.github.psionics.engine.built.ImmutableNote;
import io.github.psionics.engine.built.ImmutableRollMade;
import io.github.psionics.engine.built.ImmutableRulingRead;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.words.FactWords;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** One thing that happened in an action, as data. It is put into words only when someone asks for them. */
@EngineBuilt
@SuppressWarnings("immutables:subtype") // Only the library calls the generated factories, so their order is no promise.
public sealed interface Fact {
    Line.Topic topic();

    /** Returns the creature whose fact it is; empty if it is about the whole table. */
    String who();

    /** Returns the rule behind it, which also says who may know it. For a roll or a check, that is its purpose. */
    Clause rule();

    /** Returns it in words. */
    default Message message() {
        return FactWords.of(this);
    }

    /** Dice that fell, or a fixed number that stood in for them. For either side of a check its topic is {@code CHECK}. */
    @Value.Immutable
    sealed interface RollMade extends Fact permits ImmutableRollMade {
        Tape.Rolled roll();

        /** Returns the dice and their modifiers. */
        Formula formula();

        int total();
    }

    /** Whether a check passed on its own terms. */
    @Value.Immutable
    sealed interface CheckJudged extends Fact permits ImmutableCheckJudged {
        /** Returns what it needed; absent for a player who may not know. */
        Option<Check> check();

        boolean passed();

        /** Returns the tier that it reached, counting from 1, if the rule asked for one; otherwise 0. */
        int tier();
    }

    /** Whether a check held against an opponent's number, whose purpose is the {@link #rule}. */
    @Value.Immutable
    sealed interface ContestDecided extends Fact permits ImmutableContestDecided {
        /** Returns what the check was for. */
        Clause purpose();

        int total();

        /** Returns who stood against it; the same creature, if its power was turned back on it. */
        String opponent();

        /** Returns the opponent's total. */
        int opposing();

        boolean held();
    }

    /** A player's answer, with the question as it was put. */
    @Value.Immutable
    sealed interface ChoiceMade extends Fact permits ImmutableChoiceMade {
        Choice choice();

        Message question();

        String answer();

        /** Tells whether this took up the offer of a reaction. */
        default boolean takesReaction() {
            return !choice().offered().isEmpty() && answer().equals("yes");
        }
    }

    /** A ruling that the rule consulted, with the value in force. Its {@link #rule} says what that value means. */
    @Value.Immutable
    sealed interface RulingRead extends Fact permits ImmutableRulingRead {
        Ruling<?> ruling();

        Object value();
    }

    /** Something that was paid. */
    @Value.Immutable
    sealed interface CostPaid extends Fact permits ImmutableCostPaid {
        Cost cost();
    }

    /** An effect that began or ended on a creature. */
    @Value.Immutable
    sealed interface EffectChanged extends Fact permits ImmutableEffectChanged {
        Effect effect();

        boolean began();

        /** Tells whether it ended while its bearer still has another of its kind. */
        boolean othersRemain();

        /** Tells whether this is only what others see of it: the kind, with no amount, subject or time. */
        boolean outward();
    }

    /** A sentence of a rule's own, or what is left of another fact for a player who may not know all of it. */
    @Value.Immutable
    sealed interface Note extends Fact permits ImmutableNote {
        @Override
        Message message();
    }
}
