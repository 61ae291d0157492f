package io.github.psionics.play;

import io.github.psionics.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rolls and answers of one action in order, each with whose it was and what it was for. */
public record Tape(List<Entry> entries) {
    public static final Tape EMPTY = new Tape(List.of());

    public Tape {
        entries = List.copyOf(entries);
    }

    /** Returns every face in order. */
    public List<Integer> faces() {
        List<Integer> faces = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry instanceof Rolled rolled) {
                faces.addAll(rolled.faces());
            }
        }
        return Collections.unmodifiableList(faces);
    }

    /** One roll or one answer. */
    public sealed interface Entry {
        /** Returns who rolled or chose. */
        String who();
    }

    /**
     * A roll. As the last entry of paused play it may lack some of its faces.
     *
     * @param who who rolled
     * @param dice what was rolled
     * @param purpose the key of the clause that it was for
     * @param faces what fell
     * @param method whether a generator or a person rolled it
     */
    public record Rolled(String who, Dice dice, String purpose, List<Integer> faces, DiceSource.Method method)
            implements Entry {
        public Rolled {
            faces = List.copyOf(faces);
        }

        /** Tells whether these are the dice that a request asks for. */
        public boolean isFor(Request.ForDice request) {
            return who.equals(request.who())
                    && dice.equals(request.dice())
                    && purpose.equals(request.purpose().key());
        }
    }

    /** The option that a player took, with the id of the choice. */
    public record Answered(String who, String choice, String answer) implements Entry {
        /** Tells whether this answers a question with one of its options. */
        public boolean isFor(Request.ForChoice question) {
            return who.equals(question.who())
                    && choice.equals(question.choice())
                    && question.options().contains(answer);
        }
    }
}
