package io.github.psionics.fact;

import io.github.psionics.check.Formula;
import io.github.psionics.check.Formula.Modifier;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * Dice that fell, or a fixed number that stood in for them.
 *
 * @param topic {@link Line.Topic#CHECK} for either side of a check, and otherwise {@link Line.Topic#ROLL}
 * @param roll who rolled, and the faces
 * @param formula the dice and their modifiers
 * @param total what it came to
 * @param rule what it was for
 */
public record RollMade(Line.Topic topic, Tape.Rolled roll, Formula formula, int total, Clause rule) implements Fact {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause GENERATED = CITED.host("roll.generated", "{0} rolls {2} for {1}: [{3}]{4} = {5}.");
    private static final Clause BY_HAND = CITED.host("roll.by-hand", "{0} rolls {2} by hand for {1}: [{3}]{4} = {5}.");
    private static final Clause TOTAL =
            CITED.host("roll.total", "{0} rolls {2} by hand for {1}: [{3} in all]{4} = {5}.");
    private static final Clause FIXED = CITED.host("roll.fixed", "{0} has {5} for {1}.");

    private static final Clause PLUS = CITED.host("modifier.plus", " + {0} ({1})");
    private static final Clause MINUS = CITED.host("modifier.minus", " - {0} ({1})");

    @Override
    public String who() {
        return roll.who();
    }

    @Override
    public Message message() {
        boolean totalOnly = roll.method() == DiceSource.Method.TOTAL;
        Clause thrown = roll.method() == DiceSource.Method.GENERATED ? GENERATED : totalOnly ? TOTAL : BY_HAND;
        List<Message> modifiers = new ArrayList<>();
        formula.modifiers().forEach(modifier -> modifiers.add(added(modifier)));
        return (roll.faces().isEmpty() ? FIXED : thrown)
                .with(
                        who(),
                        rule.with(who()),
                        roll.dice(),
                        totalOnly ? total - formula.bonus() : roll.faces(),
                        List.copyOf(modifiers),
                        total);
    }

    static Message added(Modifier modifier) {
        return (modifier.value() < 0 ? MINUS : PLUS).with(Math.abs(modifier.value()), Message.word(modifier.label()));
    }
}
