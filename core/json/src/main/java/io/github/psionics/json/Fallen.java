package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.play.ScriptedDice;
import java.util.List;
import java.util.stream.Stream;

/** Dice that people rolled: their faces, or the total of each roll. */
record Fallen(List<Integer> numbers, boolean totals) {
    static final Fallen NONE = new Fallen(List.of(), false);

    static Fallen read(Members members) {
        boolean totals = members.has(Key.TOTALS);
        if (totals && members.has(Key.DICE)) {
            throw new BadInputException("give \"dice\" or \"totals\", not both");
        }
        return new Fallen(members.list(totals ? Key.TOTALS : Key.DICE, Members::anyInt), totals);
    }

    Key key() {
        return totals ? Key.TOTALS : Key.DICE;
    }

    Fallen then(Fallen further) {
        if (numbers.isEmpty() || further.numbers.isEmpty()) {
            return numbers.isEmpty() ? further : this;
        }
        if (totals != further.totals) {
            throw new BadInputException("the paused play still holds unused " + key().id()
                            + ", so give further rolls as " + key().id() + " too")
                    .at(further.key().id());
        }
        return new Fallen(
                Stream.concat(numbers.stream(), further.numbers.stream()).toList(), totals);
    }

    ScriptedDice script() {
        return totals ? ScriptedDice.totals(numbers) : ScriptedDice.faces(numbers);
    }
}
