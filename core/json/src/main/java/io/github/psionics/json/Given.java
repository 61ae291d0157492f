package io.github.psionics.json;

import io.github.psionics.field.Plain;
import java.util.ArrayList;
import java.util.List;

/** What the players have supplied and play has yet to use, and how it is to go on when that runs out. */
record Given(Fallen dice, List<String> choices, boolean pause, List<String> byHand) {
    static final Given NOTHING = new Given(Fallen.NONE, List.of(), false, List.of());

    /** Returns this, followed by what an object gives. Its {@code pause} and {@code byHand} replace these. */
    Given then(Members members, Members.Reader<String> creature) {
        List<String> answers = new ArrayList<>(choices);
        answers.addAll(members.list(Key.CHOICES, Members::answer));
        return new Given(
                dice.then(Fallen.read(members)),
                answers,
                members.find(Key.PAUSE, Plain::flag).getOrElse(pause),
                members.has(Key.BY_HAND) ? members.list(Key.BY_HAND, creature) : byHand);
    }

    Given pausing() {
        return new Given(dice, choices, true, byHand);
    }

    Data writeTo(Data data) {
        return data.withAny(dice.key(), dice.numbers())
                .withAny(Key.CHOICES, choices)
                .withAny(Key.PAUSE, pause)
                .withAny(Key.BY_HAND, byHand);
    }
}
