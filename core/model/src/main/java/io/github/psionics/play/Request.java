package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.built.EngineBuilt;
import io.github.psionics.engine.built.ImmutableForChoice;
import io.github.psionics.engine.built.ImmutableForDice;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.List;
import org.immutables.value.Value;

/** What play needs before it can go on. */
@EngineBuilt
@SuppressWarnings("immutables:subtype") // Only the library calls the generated factories, so their order is no promise.
public sealed interface Request {
    /** Returns who must roll or choose. */
    String who();

    /** Returns the request as a sentence for that player. */
    Message prompt();

    /** Dice to be rolled. */
    @Value.Immutable
    abstract sealed class ForDice implements Request permits ImmutableForDice {
        private static final Clause PROMPT =
                Source.LIBRARY.heading("Dice").host("request.dice", "{0} is to roll {1} for {2}.");

        protected ForDice() {}

        /** Returns the whole roll. */
        public abstract Dice dice();

        public abstract Clause purpose();

        /** Returns the faces that are already known, when only part of the roll was supplied. */
        public abstract List<Integer> given();

        /** Returns the bare dice that are still to be thrown. */
        public Dice missing() {
            return dice().after(given().size());
        }

        /**
         * Checks faces against the dice that are still to be thrown.
         *
         * @throws BadInputException if there are too many, or one is not on its die
         */
        public void requireOnDice(List<Integer> faces) {
            if (given().size() + faces.size() > dice().count()) {
                throw new BadInputException(faces.size() + " faces are too many: " + prompt());
            }
            for (int die = 0; die < faces.size(); die++) {
                int sides = dice().sidesOf(given().size() + die);
                if (faces.get(die) < 1 || faces.get(die) > sides) {
                    throw new BadInputException("a d" + sides + " has no face " + faces.get(die) + ": " + prompt());
                }
            }
        }

        @Override
        public Message prompt() {
            return PROMPT.with(who(), missing(), purpose().with(who()));
        }
    }

    /** A choice to be made. */
    @Value.Immutable
    sealed interface ForChoice extends Request permits ImmutableForChoice {
        /** Returns the name of the choice, such as {@code rebuke}. */
        String choice();

        /** Returns the answers allowed. */
        List<String> options();

        /** Returns the answer that holds if no one gives one. */
        String fallback();
    }
}
