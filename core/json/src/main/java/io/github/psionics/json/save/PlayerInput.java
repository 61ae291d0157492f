package io.github.psionics.json.save;

import io.github.psionics.BadInputException;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.play.ScriptedDice;
import java.util.List;

/**
 * What the players have supplied and play has yet to use, and how it goes on when that runs out.
 *
 * @param dice the faces that they rolled or, with {@code totals}, the sum of each roll
 * @param choices their answers, in the order asked
 * @param pause whether a choice that has no answer stops play
 * @param byHand the creatures whose players roll their own dice
 */
public record PlayerInput(
        List<Integer> dice, boolean totals, List<String> choices, boolean pause, List<String> byHand) {
    public PlayerInput {
        dice = List.copyOf(dice);
        choices = List.copyOf(choices);
        byHand = List.copyOf(byHand);
    }

    /** Returns the input that has supplied nothing yet. */
    public static PlayerInput none(boolean pause, List<String> byHand) {
        return new PlayerInput(List.of(), false, List.of(), pause, byHand);
    }

    /** Returns a source that gives out the dice in order. */
    public ScriptedDice script() {
        return totals ? ScriptedDice.totals(dice) : ScriptedDice.faces(dice);
    }

    /** Returns these dice and choices, followed by further ones, whose {@code pause} and {@code byHand} hold. */
    public PlayerInput then(PlayerInput further) {
        if (!dice.isEmpty() && !further.dice.isEmpty() && totals != further.totals) {
            String held = Key.ofDice(totals).id();
            throw new BadInputException("the paused play still holds unused " + held + ", so give further rolls as "
                            + held + " too")
                    .at(Key.ofDice(further.totals).id());
        }
        return new PlayerInput(
                Data.joined(dice, further.dice),
                dice.isEmpty() ? further.totals : totals,
                Data.joined(choices, further.choices),
                further.pause,
                further.byHand);
    }
}
