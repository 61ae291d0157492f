package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.ValueStyle;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.play.ScriptedDice;
import java.util.List;
import org.immutables.value.Value;

/** What the players have supplied and play has yet to use, and how it goes on when that runs out. */
@ValueStyle
@Value.Immutable(builder = false)
public abstract sealed class PlayerInput implements WithPlayerInput permits ImmutablePlayerInput {
    PlayerInput() {}

    /** Returns the input that has supplied nothing, and takes the default of every choice. */
    public static PlayerInput none() {
        return ImmutablePlayerInput.of(List.of(), false, List.of(), false, List.of());
    }

    /** Returns the faces that they rolled or, with {@link #totals}, the sum of each roll. */
    @Value.Parameter
    public abstract List<Integer> dice();

    @Value.Parameter
    public abstract boolean totals();

    /** Returns their answers, in the order asked. */
    @Value.Parameter
    public abstract List<String> choices();

    /** Tells whether a choice that has no answer stops play. */
    @Value.Parameter
    public abstract boolean pause();

    /** Returns the creatures whose players roll their own dice. */
    @Value.Parameter
    public abstract List<String> byHand();

    /** Returns a source that gives out the dice in order. */
    public final ScriptedDice script() {
        return totals() ? ScriptedDice.totals(dice()) : ScriptedDice.faces(dice());
    }

    /**
     * Returns these dice and choices, followed by further ones, whose {@code pause} and {@code byHand} hold.
     *
     * @throws BadInputException if one has faces and the other totals
     */
    public final PlayerInput then(PlayerInput further) {
        if (!dice().isEmpty() && !further.dice().isEmpty() && totals() != further.totals()) {
            String held = Key.ofDice(totals()).id();
            throw new BadInputException("the paused play still holds unused " + held + ", so give further rolls as "
                            + held + " too")
                    .at(Key.ofDice(further.totals()).id());
        }
        return further.withDice(Data.joined(dice(), further.dice()))
                .withTotals(dice().isEmpty() ? further.totals() : totals())
                .withChoices(Data.joined(choices(), further.choices()));
    }
}
