package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.dice.Dice;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.List;

/** What play needs before it can go on. */
public sealed interface Request {
    /** Returns who must roll or choose. */
    String who();

    /** Returns the request as a sentence for that player. */
    Message prompt();

    /**
     * Dice to be rolled.
     *
     * @param who who rolls
     * @param dice the whole roll
     * @param purpose what it is for
     * @param given the faces that are already known, when only part of the roll was supplied
     */
    record ForDice(String who, Dice dice, Clause purpose, List<Integer> given) implements Request {
        private static final Clause PROMPT =
                Source.LIBRARY.heading("Dice").host("request.dice", "{0} is to roll {1} for {2}.");

        public ForDice {
            given = List.copyOf(given);
        }

        /** Returns the bare dice that are still to be thrown. */
        public Dice missing() {
            return dice.after(given.size());
        }

        /**
         * Checks faces against the dice that are still to be thrown.
         *
         * @throws BadInputException if there are too many, or one is not on its die
         */
        public void requireOnDice(List<Integer> faces) {
            if (given.size() + faces.size() > dice.count()) {
                throw new BadInputException(faces.size() + " faces are too many: " + prompt());
            }
            for (int die = 0; die < faces.size(); die++) {
                int sides = dice.sidesOf(given.size() + die);
                if (faces.get(die) < 1 || faces.get(die) > sides) {
                    throw new BadInputException("a d" + sides + " has no face " + faces.get(die) + ": " + prompt());
                }
            }
        }

        @Override
        public Message prompt() {
            return PROMPT.with(who, missing(), purpose.with(who));
        }
    }

    /**
     * A choice to be made.
     *
     * @param who whose player chooses
     * @param choice the name of the choice, such as {@code rebuke}
     * @param prompt the question
     * @param options the answers allowed
     * @param fallback the answer that holds if no one gives one
     */
    record ForChoice(String who, String choice, Message prompt, List<String> options, String fallback)
            implements Request {
        public ForChoice {
            options = List.copyOf(options);
        }
    }
}
