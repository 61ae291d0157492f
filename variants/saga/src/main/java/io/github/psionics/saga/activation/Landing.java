package io.github.psionics.saga.activation;

import static io.github.psionics.saga.text.Headings.REBUKE;

import io.github.psionics.rule.Creature;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.AimedPower;
import io.github.psionics.saga.mechanic.AimedPower.Fate;
import io.github.psionics.text.Clause;

/** Who suffers a power once one target and its creator have reacted. */
public record Landing(boolean onTarget, boolean onCreator) {
    private static final Clause BOTH = REBUKE.text(
                    "rebuke.both", "Reflected twice, the power falls on both {0} and {1}.")
            .open();

    /** Lets a target react to a use whose check is rolled and, if it reflects it, lets the creator react once. */
    public static Landing afterReactions(Use use, Creature<SagaSheet> target) {
        Creature<SagaSheet> creator = use.psion();
        AimedPower sent = AimedPower.of(use.power(), creator, use.roll());
        AimedPower answered = target.equals(creator) ? sent : AimedPower.TRIGGER.fire(target, sent);
        if (answered.fate() != Fate.REFLECTED) {
            return new Landing(answered.fate() == Fate.LANDS, false);
        }
        AimedPower back = AimedPower.of(use.power(), target, answered.check());
        Fate returned = AimedPower.TRIGGER.fire(creator, back).fate();
        if (returned == Fate.REFLECTED) {
            creator.note(BOTH, target.name());
        }
        return new Landing(returned == Fate.REFLECTED, returned != Fate.CANCELLED);
    }
}
